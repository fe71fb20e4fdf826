// The players' scores, the teams', and the podium at the end.

import { Check, Trophy } from "lucide-preact";
import { _, inFigures } from "../../i18n";
import styles from "./Scores.module.css";
import { podium, ranked } from "./standings";
import { points, someOf, teamName } from "./words";

/** The class that marks something with a team's colour. */
export const teamColour = ({ colour }: Api.TeamView): string => `${styles.team} ${styles[colour]}`;

export function Scores({ room, players }: { room: Api.RoomView; players: Api.PlayerView[] }) {
  if (!players.length) return null;
  return (
    <ol class={styles.scores} aria-label={_("Scores")}>
      {players.map(({ seat, name, score, solved }) => (
        <li key={seat} aria-current={seat === room.you?.seat || undefined}>
          <bdi>{name}</bdi>{" "}
          {solved && room.phase !== "over" && <Check role="img" aria-label={_("Solved it")} />}
          <strong class="numerals">{inFigures(score)}</strong>
        </li>
      ))}
    </ol>
  );
}

export function Teams({ room: { teams } }: { room: Api.RoomView }) {
  if (!teams.some(({ score }) => score)) return null;
  return (
    <ol class={styles.scores} aria-label={_("Teams")}>
      {ranked(teams).map((team) => (
        <li key={team.name} class={teamColour(team)}>
          <bdi>{teamName(team)}</bdi> <strong class="numerals">{inFigures(team.score)}</strong>
        </li>
      ))}
    </ol>
  );
}

/** A step names up to `most` of those who share it. */
export function Podium({ room, most }: { room: Api.RoomView; most: number }) {
  const [steps, places] = [podium(room), [_("1st"), _("2nd"), _("3rd")]];
  if (!steps.length) return null;
  return (
    <ol class={styles.podium} style={{ "--steps": steps.length }} aria-label={_("The podium")}>
      {steps.map(({ place, names, score }) => (
        <li key={place} class={names.length > 1 ? styles.tied : undefined} data-place={place}>
          {place === 1 && <Trophy />}
          <bdi>{someOf(names, most)}</bdi>{" "}
          <p>
            <strong class="numerals">{places[place - 1]}</strong> {points(score)}
          </p>
        </li>
      ))}
    </ol>
  );
}
