// The players, as only the host sees them: typed names, levels, teams and robots.

import { useSignal } from "@preact/signals";
import { Bot, Check, CheckCheck, Eye, EyeOff, UserMinus, X } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { _, ngettext } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Problem } from "../../../ui/fields";
import { type Options, Select } from "../../../ui/Select";
import styles from "./Desk.module.css";
import type { Hosting } from "./Game";
import { Roster } from "./roster";
import { GiveSeat, Removed, UnwantedSeats } from "./Seats";

const LEVELS = [1, 2, 3, 4, 5];
const TEAM_COUNTS = [2, 3, 4, 5, 6];

interface Row {
  roster: Roster;
  room: Api.RoomView;
  player: Api.PlayerView;
}

/** It is as tall as its text, since no part of a name may be out of sight when it is approved. */
function NameBox({ roster, room, player }: Row) {
  const box = useRef<HTMLTextAreaElement>(null);
  const name = roster.inBoxOf(player);
  const fit = () => {
    const { current: field } = box;
    if (!field) return;
    field.style.height = "";
    if (field.scrollHeight > field.clientHeight)
      field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  };
  useLayoutEffect(fit, [name, room]);
  useLayoutEffect(() => {
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return (
    <textarea
      ref={box}
      aria-label={_("Name of player {seat}", { seat: player.seat })}
      rows={1}
      maxLength={60}
      dir="auto"
      value={name}
      onInput={(event) => roster.edit(player.seat, event.currentTarget.value)}
      onChange={() => room.host?.asked_names[player.seat] || roster.rename(player)}
    />
  );
}

function PlayerRow({ roster, room, player }: Row) {
  const { seat, name, team } = player;
  const isWaiting = Boolean(room.host?.asked_names[seat]);
  const levels: Options = LEVELS.map((level) => [level, _("Level {level}", { level })]);
  return (
    <li class="row">
      <div class={styles.name}>
        <NameBox roster={roster} room={room} player={player} />
        {isWaiting && <span class="small">{_("Shown as {name}", { name })}</span>}
      </div>
      {isWaiting && (
        <>
          <Button
            aria-label={_("Approve player {seat}", { seat })}
            onPress={() => roster.approve([player])}
          >
            <Check />
            {_("Approve")}
          </Button>
          <Button
            aria-label={_("Refuse what player {seat} typed", { seat })}
            onPress={() => roster.refuse(player)}
          >
            <X />
            {_("Refuse")}
          </Button>
        </>
      )}
      {room.private && (
        <Select
          label={_("Level of player {seat}", { seat })}
          options={[["", _("Usual level")], ...levels]}
          value={room.host?.levels[seat]}
          onChoose={(level) => roster.send({ type: "level", seat, level: Number(level) || null })}
        />
      )}
      {room.teams.length > 0 && (
        <Select
          label={_("Team of player {seat}", { seat })}
          options={room.teams.map((each, place) => [place, each.name])}
          value={team}
          onChoose={(place) => roster.send({ type: "team", seat, team: Number(place) })}
        />
      )}
      <Button
        aria-label={_("Remove player {seat}", { seat })}
        onPress={() => roster.send({ type: "remove", seat })}
      >
        <UserMinus />
        {_("Remove")}
      </Button>
    </li>
  );
}

function TeamsAndRobots({ roster, room }: Omit<Row, "player">) {
  const strength = useSignal<Api.Strength>("gentle");
  const counts: Options = TEAM_COUNTS.map((count) => [
    count,
    ngettext("{count} team", "{count} teams", count),
  ]);
  return (
    <div class="row">
      <Select
        label={_("Teams")}
        options={[[0, _("No teams")], ...counts]}
        value={room.teams.length}
        onChoose={(count) => roster.send({ type: "teams", count: Number(count) })}
      />
      <Select
        label={_("A robot to add")}
        options={[
          ["gentle", _("Gentle Robot")],
          ["steady", _("Steady Robot")],
          ["sharp", _("Sharp Robot")],
        ]}
        value={strength.value}
        onChoose={(chosen) => (strength.value = chosen as Api.Strength)}
      />
      <Button onPress={() => roster.send({ type: "add-computer", strength: strength.value })}>
        <Bot />
        {_("Add this robot")}
      </Button>
    </div>
  );
}

function List({ roster, room }: Omit<Row, "player">) {
  const { players, waiting } = roster;
  const unlisted = room.players.length - players.length;
  return (
    <>
      <div class="row">
        <Button disabled={!waiting.length} onPress={() => roster.approve(waiting)}>
          <CheckCheck />
          {_("Approve these names")}
        </Button>
        <Button disabled={!unlisted} onPress={() => roster.listEveryone()}>
          {unlisted
            ? ngettext("List {count} more", "List {count} more", unlisted)
            : _("Everyone is listed")}
        </Button>
      </div>
      <ul class={styles.roster} aria-label={_("Players")}>
        {players.map((player) => (
          <PlayerRow key={player.seat} roster={roster} room={room} player={player} />
        ))}
      </ul>
      <Removed roster={roster} room={room} />
      <div>
        <GiveSeat roster={roster} />
        <UnwantedSeats roster={roster} />
      </div>
    </>
  );
}

/** The names start hidden, since a new window may open on the projector's screen. */
export function Players({ store, room }: Hosting) {
  const roster = useMemo(() => new Roster(store), [store]);
  const isShown = roster.listed.value !== null;
  const waiting = Object.keys(room.host?.asked_names ?? {}).length;
  return (
    <section class="panel stack">
      <div class="row">
        <h2>{ngettext("{count} player", "{count} players", room.players.length)}</h2>
        <p class="grow small">
          {waiting > 0 && ngettext("{count} name to approve", "{count} names to approve", waiting)}
        </p>
        <Button onPress={() => (isShown ? roster.hide() : roster.listEveryone())}>
          {isShown ? <EyeOff /> : <Eye />}
          {isShown ? _("Hide names and levels") : _("Show names and levels")}
        </Button>
      </div>
      <TeamsAndRobots roster={roster} room={room} />
      <Problem class={styles.refusal} words={roster.problem.value} />
      {isShown ? (
        <List roster={roster} room={room} />
      ) : (
        <p class="small">{_("This window is for you alone. Keep it on your own screen.")}</p>
      )}
    </section>
  );
}
