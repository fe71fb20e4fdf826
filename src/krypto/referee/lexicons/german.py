import re

from krypto.core.numbers import Value
from krypto.referee.lexicons.lexicon import Lexicon, Role, counting

_BARE = str.maketrans("äöü", "aou")
_WITH_E = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def _typed(words: str) -> str:
    """Each umlaut both ways: fünf is read as funf, and is typed fuenf on other keyboards."""
    return re.sub(
        r"\b\w*[äöü]\w*",
        lambda word: f"{word[0].translate(_BARE)}|{word[0].translate(_WITH_E)}",
        words,
    )


_UNITS = counting(_typed("eins zwei|zwo drei vier fünf sechs sieben acht neun"), 1)
_STEMS = {word.replace("eins", "ein"): value for word, value in _UNITS.items()}
_TENS = counting(
    _typed("zwanzig dreissig|dreizig vierzig fünfzig sechzig siebzig achtzig neunzig"), 20, 10
)
_TEENS = "zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn|sechszehn siebzehn achtzehn neunzehn"
_BELOW_100 = {
    **_UNITS,
    **counting(_typed(_TEENS), 10),
    **_TENS,
    **{
        f"{unit}und{word}": tens + units
        for word, tens in _TENS.items()
        for unit, units in _STEMS.items()
    },
}
_NUMBERS: dict[str, Value] = {
    **_BELOW_100,
    **{
        f"{stem}hundert{word}": 100 * hundreds + rest
        for stem, hundreds in {"": 1, **_STEMS}.items()
        for word, rest in {"": 0, **_BELOW_100}.items()
    },
    **{"null": 0, "tausend": 1000, "eintausend": 1000},
}

_ADD = """addiere|addier|addieren|addiert|addierst|addierte,
    dazu|hinzu|zusammen addieren|addiert|zählen|gezählt|rechnen|gerechnet|tun|getan,
    dazuzählen|dazugezählt|dazurechnen|dazugerechnet|dazutun|dazugetan|hinzufügen|hinzugefügt,
    zusammenzählen|zusammengezählt|zusammenrechnen|zusammengerechnet, dazu, hinzu"""
_TAKE = """subtrahiere|subtrahier|subtrahieren|subtrahiert|subtrahierst|subtrahierte,
    abziehen|abgezogen|abzihen|wegnehmen|weggenommen, weg nehmen|genommen, ab ziehen|gezogen"""
_MULTIPLY = """multipliziere|multiplizier|multiplizieren|multipliziert|multiplizierst,
    multiplizierte|malnehmen|malgenommen, mal nehmen|genommen"""
_DIVIDE = "teile|teilen|teilt|teilst|teilte|geteilt|dividiere|dividieren|dividiert|dividierst"
_VERBS = f"{_ADD}, {_TAKE}, {_MULTIPLY}, {_DIVIDE}"
_DOUBLE = "verdopple|verdoppele|verdoppeln|verdoppelt"
_TRIPLE = "verdreifache|verdreifachen|verdreifacht"
_HALVE = "halbiere|halbieren|halbiert"
_AUXILIARIES = """ich, wir, man, du, habe, hab, haben, hat, muss, noch, davon, ziehe, zieh, ziehen,
    zieht, nehme, nimm, nehmen, nimmt, zähle, zähl, zählen, rechne, rechnen, füge, tue"""
_DIFFERENCE = "differenz|unterschied von|zwischen|aus"
_LEAVES = "und? es|dann? bleibt|bleiben noch?"
_WEAK_CLAIMS = """geht gar|leider|einfach|wirklich? nicht, geht es|das nicht, keine,
    nicht zu? erreichen|machen|schaffen|lösen, kann man nicht, keinen weg, keine möglichkeit"""

_PHRASES = {
    Role.PLUS: f"plus, {_ADD}, dazu kommt|kommen noch?, zusammen, drauf, summe von|aus",
    Role.MINUS: f"minus, weniger, {_TAKE}, ab, weg, {_DIFFERENCE}",
    Role.TIMES: f"mal, {_MULTIPLY}, multipliziert mit, produkt von|aus",
    Role.DIVIDE: f"geteilt|dividiert? durch, {_DIVIDE}, quotient von|aus",
    Role.POWER: "hoch",
    Role.SQUARED: "zum quadrat",
    Role.ROOT: "wurzel|quadratwurzel aus|von?",
    Role.FACTORIAL: "fakultät",
    Role.REMAINDER: "rest",
    Role.EQUALS: f"""ist|sind? gleich, das? ist|sind|macht|ergibt|ergiebt|gibt dann|zusammen?,
        ergeben, ergab, {_LEAVES}, und? ich? erhalte|bekomme ich?, erhält man,
        komme|kommt ich|man? auf""",
    Role.OPEN: "klammer auf",
    Role.CLOSE: "klammer zu",
    Role.WEAK: f"""mal, durch, dazu, hinzu, sorry, entschuldigung, antwort, lösung, versuch, nummer,
        nein, {_WEAK_CLAIMS}, nö""",
    Role.VERB: f"{_VERBS}, {_DOUBLE}|{_TRIPLE}|{_HALVE}",
    Role.LAST: f"{_VERBS}, zusammen, drauf, ab, weg",
    Role.CLITIC: _AUXILIARIES,
    Role.AND: "und",
    Role.TO: "zu, zum, zur, mit",
    Role.BY: "mit, durch",
    Role.FROM: "von, vom",
    Role.DIFFERENCE: _DIFFERENCE,
    Role.DOUBLE: f"doppelte von|vom?, {_DOUBLE}",
    Role.TRIPLE: f"dreifache von|vom?, {_TRIPLE}",
    Role.HALVE: f"hälfte von|vom?, {_HALVE}",
    Role.IT: "das, es, davon, ergebnis, das ganze",
    Role.THEM: "beide, beides, beide|beiden? ergebnisse",
    Role.ARTICLE: """der, die, das, den, dem, ein, eine, einen, einer, mein, meine, andere, anderen,
        letzte, letzten, karte, zahl""",
    Role.CONJUNCTION: """und, dann, danach, jetzt, nun, also, aber, weil, denn, oder, deshalb,
        zuletzt, zum|am schluss|ende, anschliessend, als nächstes""",
    Role.OR: "oder",
    Role.THAT: "dass, ob",
    Role.FILLER: f"""{_AUXILIARIES}, es, zu, zum, zur, mit, von, vom, aus, auf, in, bei, für, mir,
        zuerst, erst, erstmal, als erstes, gerechnet, genommen, gemacht, mache, benutzt, benutze,
        verwendet, kommt, kam, raus, heraus, kann, glaube, denke, dass, diese, diesen, karten,
        zahlen, alle, alles, auch, schon, so, hier, da, doch, ja, ok, okay, danke, bitte, leider,
        äh, ähm, hm, sorry, entschuldigung, ziel, zielzahl, lautet, es gibt, gibt es, krypto,
        keine""",
    Role.CHAT: """hallo, tschüss, guten morgen|tag, frau, herr, fertig, geschafft, gefunden,
        gewonnen, richtig, stimmt, gut, super, toll, sehr, ganz, leicht, einfach, schwer, schwierig,
        das? ist richtig|leicht|einfach|schwer, war, spass, spiel, hausaufgabe, hausaufgaben,
        klammer, klammern, einmaleins, mama, papa, bruder, schwester, freund, freundin, hilfe,
        geholfen, allein, alleine, jede, einmal, wie, noch mal, nochmal, erst|guck|schau mal,
        mal sehen|schauen, ohne hilfe|rest|tipp, punkt vor strich""",
    Role.LABEL: """schritt, frage, aufgabe, rechnung, zeile, runde, stufe, seite, gruppe, team,
        klasse, antwort, lösung, versuch, rechenweg, nummer, nr""",
    Role.UNIT: """minute, minuten, sekunden, stunden, tage, jahre, versuche, schritte, karten,
        zahlen, sterne, punkte, tipps, wege, übrig""",
    Role.NOTE: f"""übrig, bleibt|bleiben übrig, bleibt|bleiben noch? die, {_LEAVES}, fehlt, fehlen,
        karten, zahlen, ziel, zielzahl, benutzt, benutze, verwendet, brauche""",
    Role.ANSWER: "antwort, ergebnis, lösung",
    Role.CHECK: "probe, kontrolle, prüfe, überprüfe, umkehraufgabe",
    Role.NOT: "nicht, nich, ist|sind nicht, kein, nie, falsch, fehler, statt, anstatt",
    Role.HARMLESS: """schwer, schwierig, leicht, einfach, hilfe, geholfen, taschenrechner, tipp,
        tipps, brüche, übrig, geschummelt, abgeschrieben, lange""",
    Role.FAILURE: """nein, nee, ne, nö, das? ist|war falsch, stimmt|klappt|passt|geht nicht,
        das? ist? nicht richtig, zu gross|klein|viel|wenig|hoch, mist, quatsch""",
    Role.RETRACTION: """ups, upps, hoppla, huch, ach|oh nein|nee, doch nicht, nein warte|halt,
        verrechnet, vertippt, vertan, verschrieben, ungültig, war nur? ein? scherz|witz,
        vergiss|streich|streiche|lösch|lösche das|es, nehme das|es zurück""",
    Role.RESTART: "von vorn|vorne, neuer versuch, alles falsch, vergiss alles, noch mal neu",
    Role.AMENDMENT: """ich meine|meinte, meine|meinte ich, meinte, sorry, entschuldigung, warte,
        moment, halt, korrektur, verbesserung, eigentlich, sondern, muss|sollte heissen""",
    Role.CLAIM: f"""unmöglich, unlösbar, ist? nicht möglich|lösbar|machbar|erreichbar,
        keine lösung|lösungen, glaube nicht dass es geht, {_WEAK_CLAIMS}""",
    Role.EVIDENCE: "weil, denn, höchstens, maximal, nur, beispiel, probiert, am nächsten",
    Role.HEDGE: "ob, wenn, falls, vielleicht, wahrscheinlich, vermutlich, fast, scheint, wohl",
    Role.HEARSAY: "sagt, sagte, gesagt, meint, dachte, gedacht",
    Role.GIVING_UP: """weiss es|ich? nicht, keine ahnung, kp, gebe|geb auf, aufgegeben, bisher,
        noch nicht|keine, für mich, bei mir, nicht sicher|gefunden|geschafft, verstehe,
        ich kann|konnte|schaffe|schaff, kann|schaffe ich, finde|habe|hab|weiss keine""",
}

GERMAN = Lexicon(
    _NUMBERS,
    {role: _typed(phrases) for role, phrases in _PHRASES.items()},
    times_endings=("mal",),
    months=_typed(
        """januar|jänner februar märz april mai juni juli august september oktober november
        dezember"""
    ),
    date_words="der den am montag dienstag mittwoch donnerstag freitag samstag sonntag",
    look_alikes="""elf null es die den hat man war rest fast gut ab da no nun mist halt moment
        falls probe mama papa super toll gross team minute""",
)
