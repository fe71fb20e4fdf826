from krypto.core.numbers import Value
from krypto.referee.lexicons.lexicon import Lexicon, Role, counting

_UNITS = counting("uno dos tres cuatro|quatro cinco|sinco seis siete ocho nueve|nuebe", 1)
_TENS = counting("veinte treinta|trenta cuarenta cincuenta sesenta setenta ochenta noventa", 20, 10)
_NUMBERS: dict[str, Value] = {
    **_UNITS,
    **_TENS,
    **counting("cero"),
    **counting("diez|dies once doce trece catorce quince", 10),
    **{
        start + unit: tens + units
        for tens, starts in [(10, "dieci|diesi|diez y "), (20, "veinti|venti|beinti")]
        for start in starts.split("|")
        for unit, units in _UNITS.items()
        if tens + units > 15
    },
    **{
        f"{word}{link}{unit}": tens + units
        for word, tens in _TENS.items()
        for unit, units in _UNITS.items()
        for link in (" y ", "i")
    },
    **counting(
        """cien|ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos
        ochocientos novecientos mil""",
        100,
        100,
    ),
}


def _verbs(*stems: str) -> str:
    """Verbs in -ar and -ir, as a step is told or ordered: sumo, sumé, sumamos, sumarle."""
    endings = "o e a as es amos imos i ar ir ando iendo arle arlo irlo ale alo elo andole aba"
    return "|".join(stem + ending for stem in stems for ending in endings.split())


_ADD = f"{_verbs('sum', 'anad', 'agreg', 'aument')}|agregue|junto|junte|juntamos|juntar"
_TAKE = f"{_verbs('rest', 'quit')}|saco|saque|sacamos|sacar"
_MULTIPLY = f"{_verbs('multiplic')}|multiplique|multiplike"
_DIVIDE = _verbs("divid", "dibid", "repart")
_DOUBLE = "duplico|duplique|duplicamos|duplicar|doblo|doblamos"
_TRIPLE = "triplico|triplique|triplicamos|triplicar"
_VERBS = f"{_ADD}|{_TAKE}|{_MULTIPLY}|{_DIVIDE}|{_DOUBLE}|{_TRIPLE}"
_PARTICIPLES = "sumado|anadido|agregado|restado|quitado|multiplicado|dividido|repartido"
_HAVE = "he|e|hemos"
_DIFFERENCE = "diferencia de|entre"
_LEAVES = "y? me|te|nos? queda|quedan|quedo|quedaron"
_CANNOT = "no se puede|pueden|podia"
_WEAK_CLAIMS = f"""{_CANNOT} hacer|llegar|conseguir|formar|obtener|sacar? a|al|el?,
    no hay ninguna? manera|forma|respuesta, ninguna"""

SPANISH = Lexicon(
    _NUMBERS,
    months="""enero febrero marzo abril mayo junio julio agosto septiembre|setiembre octubre
        noviembre diciembre""",
    date_words="de del el lunes martes miercoles jueves viernes sabado domingo",
    look_alikes="""once dies quince mil reste restes sumo divide divides sale dan sin con
        las lo al ya yo o e use dice era mama papa total solo hay ay vale fin pongo error
        tome mi tu""",
    phrases={
        Role.PLUS: f"mas, {_ADD}, {_HAVE} sumado|anadido|agregado, sumado a|con, suma de",
        Role.MINUS: f"menos, {_TAKE}, le reste, {_HAVE} restado|quitado, {_DIFFERENCE}",
        Role.TIMES: f"""por, veces, multiplicado por|con?, {_MULTIPLY}, {_HAVE} multiplicado,
            grupos de, producto de""",
        Role.DIVIDE: f"""entre, sobre, dividido|dibidido|partido|repartido por|entre|en|para,
            dividido, {_DIVIDE}, {_HAVE} dividido|repartido, cociente de""",
        Role.POWER: "elevado a la?",
        Role.SQUARED: "elevado? al cuadrado",
        Role.CUBED: "elevado? al cubo",
        Role.ROOT: "raiz cuadrada? de?",
        Role.FACTORIAL: "factorial",
        Role.REMAINDER: "resto, residuo",
        Role.EQUALS: f"""que|eso|esto? es|son|serian|seria, es|son? igual|iguales a?, {_LEAVES},
            y|que|eso|esto? me|te|nos? da|dan|dio|sale|salen|salio, me ha dado|salido,
            da como|de resultado, y? obtengo|obtuve|obtenemos|obtienes, hacen, resulta,
            y? llego|llegue|llegamos a|al, para obtener|dar, y son|es""",
        Role.OPEN: "abro|abre|abrir parentesis",
        Role.CLOSE: "cierro|cierra|cerrar parentesis",
        Role.WEAK: f"""por, entre, sobre, veces, grupos de, perdon, lo siento, respuesta, solucion,
            intento, forma, manera, opcion, numero, no, {_WEAK_CLAIMS}""",
        Role.VERB: f"{_VERBS}, le reste, {_HAVE} {_PARTICIPLES}",
        Role.CLITIC: "yo, se, me, tu, hay que, tengo|tienes|tenemos que, voy|vamos a",
        Role.CLITIC_IT: "le, lo, la",
        Role.CLITIC_THEM: "los, las",
        Role.AND: "y",
        Role.TO: "a, al, con",
        Role.BY: "por, entre, con, en",
        Role.FROM: "a, al, de, del",
        Role.INTO: "cabe en",
        Role.DIFFERENCE: _DIFFERENCE,
        Role.DOUBLE: f"doble de|del?, {_DOUBLE}",
        Role.TRIPLE: f"triple de|del?, {_TRIPLE}",
        Role.HALVE: "mitad de|del?",
        Role.IT: "eso, esto, resultado, total, lo que me? da|dio|sale|salio|queda|quedo",
        Role.THEM: "ambos, resultados, los dos resultados",
        Role.ARTICLE: """el, la, los, las, un, una, mi, otro, otra, ese, esa, este, esta, ultimo,
            ultima, carta, numero""",
        Role.CONJUNCTION: """y, luego, despues, entonces, ahora, pero, porque, por que, pues, o,
            asi que, ya que, por eso|ultimo|fin|tanto, por lo tanto, al final, finalmente, aunque,
            cuando, a continuacion""",
        Role.OR: "o",
        Role.FILLER: """a, al, de, del, con, en, para, que, yo, me, se, le, lo, tu, nos, primero,
            hago, hice, hacemos, hacer, he hecho, he, ha, tengo, tenia, tenemos, cojo, cogi,
            tomo, tome, agarro, agarre, pongo, puse, uso, use, usando, usado, usar, empiezo, empece,
            creo, pienso, cartas, numeros, estas, estos, esas, esos, todo, todas, todos, ya, asi,
            aqui, tambien, profe, profesor, profesora, maestro, maestra, seno, gracias, por favor,
            vale, bueno, ok, eh, ah, lo siento, perdon, objetivo, llegar, conseguir, krypto,
            hay que, tengo|tienes|tenemos que, voy|vamos a, seguro, ninguna""",
        Role.CHAT: """hola, adios, buenos dias, buenas tardes, bien, muy, facil, dificil, listo,
            ya esta, fue, era, ha sido, consegui, conseguido, logre, encontre, encontrado, termine,
            gane, correcto, perfecto, genial, divertido, gusta, gusto, juego, deberes, tarea,
            cuenta, cuentas, operacion, operaciones, parentesis, tabla, tablas, mama, papa, hermano,
            hermana, amigo, amiga, ayuda, ayudo, cuanto, como, cada, una vez, nada mas, al menos,
            mas facil|dificil|rapido|o, el resto de, sin ayuda|pistas|calculadora|resto, mates""",
        Role.LABEL: """paso, pregunta, ejercicio, problema, mano, ronda, nivel, pagina, grupo,
            equipo, clase, curso, respuesta, solucion, intento, forma, manera, opcion, numero""",
        Role.UNIT: """minuto, minutos, segundos, horas, dias, anos, intentos, pasos, cartas,
            numeros, estrellas, puntos, pistas, formas, maneras""",
        Role.NOTE: f"""sobra, sobran, sobro, sobraron, falta, faltan, cartas, numeros, objetivo,
            uso, use, usando, usado, usar, necesito, {_LEAVES}, me? queda|quedan el|la|un|los""",
        Role.ANSWER: "respuesta, resultado, solucion, total, rta",
        Role.CHECK: "compruebo, comprobe, comprobamos, comprobar, comprobacion, prueba, verifico",
        Role.NOT: f"""no, no es|son|da|era, nunca, tampoco, ni, error, incorrecto, incorrecta,
            falso, en vez|lugar de, {_CANNOT} dividir|restar|repetir|usar""",
        Role.HARMLESS: """dificil, facil, ayuda, ayudo, calculadora, pista, pistas, fracciones,
            negativos, decimales, sobra, sobran, trampa, trampas, copie, costo, rendi""",
        Role.FAILURE: f"""no, mal, esta|estaba|es mal|incorrecto|falso, no esta bien, asi no,
            que va, no me? vale|sirve|funciona|sale|salio|cuadra|llega|llego,
            no es correcto|eso|asi,
            me paso|pase, se pasa, demasiado, muy grande|pequeno|alto|bajo, nop, {_CANNOT}""",
        Role.RETRACTION: """uy, huy, ups, ay no, no espera, espera no, mejor no, me equivoque,
            me he equivocado|confundido, me confundi, olvida|borra|tacha|anula|ignora eso|esto?,
            olvidalo, borralo, tachalo, lo borro|tacho|retiro, es|era broma, mentira""",
        Role.RESTART: """empiezo|empezamos|empezar de nuevo|cero, empiezo|empezamos otra vez,
            vuelvo a empezar, desde el principio, todo mal, borra|olvida todo""",
        Role.AMENDMENT: """perdon, lo siento, digo, quiero|queria|quise decir, mejor dicho, espera,
            corrijo, correccion, en realidad, deberia ser, cambio, cambia""",
        Role.CLAIM: f"""imposible, inposible, no es posible, sin solucion, irresoluble,
            no hay|ay|tiene|existe ninguna? solucion|soluciones, ninguna solucion,
            {_CANNOT} resolver, no hay manera|forma de, no creo que se pueda, {_WEAK_CLAIMS}""",
        Role.EVIDENCE: """porque, por que, ya que, maximo, como mucho, solo, ejemplo, probe,
            lo mas cerca|cercano|alto|grande""",
        Role.HEDGE: "si, quiza, quizas, tal vez, a lo mejor, puede que|ser, casi, parece, capaz",
        Role.HEARSAY: "dice, dijo, dicen, pense, pensaba, creia, crei, parecia",
        Role.GIVING_UP: """no lo? se, nose, ni idea, me rindo, todavia, aun, de momento, por ahora,
            para mi, no me sale|salio, no lo|la? puedo|pude|encuentro|encontre|entiendo|consigo,
            no estoy seguro|segura""",
    },
)
