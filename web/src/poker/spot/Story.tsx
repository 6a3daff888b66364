import type { ReadReply, StoryReply } from "../../runtime/core";
import { Cards, mode, percent, seriesColor } from "../../ui";
import "./story.css";

interface Props {
  story: StoryReply;
  reading: ReadReply;
  names: readonly string[];
}

/** A showdown: who won with what, and how each hand stood on the way. */
export function Story({ story: { streets, showdown }, reading: { board, players }, names }: Props) {
  const hands = players.map(({ cards }) => cards);
  const river = streets.at(-1)?.players ?? [];
  return (
    <div class="stack story">
      <p>
        <strong class="story-headline">{showdown?.headline}</strong> {showdown?.luck}
      </p>
      <ol class="stack tight small story-players">
        {river.map(({ name: holds, cards, equity = 0 }, seat) => (
          <li key={seat} style={{ "--seat": seriesColor(seat) }}>
            <p>
              <span class="equity-name">{names[seat]}</span>{" "}
              <span class="equity-share">
                {equity > 0 ? "wins" : "loses"}{" "}
                <strong class={equity % 1 ? undefined : "visually-hidden"}>
                  {percent(equity)}
                </strong>
              </span>
              <span class="story-holds">{holds}</span>
            </p>
            <span class="story-five">
              {cards.map((card) => (
                <span key={card} class={hands[seat]?.includes(card) ? "story-own" : undefined}>
                  <Cards cards={[card]} size="small" />
                </span>
              ))}
            </span>
          </li>
        ))}
      </ol>
      {mode.value.show && (
        <p class="row muted small">
          {hands.map((hand, seat) => (
            <span key={seat} class="equity-running" style={{ "--seat": seriesColor(seat) }}>
              <Cards cards={hand} size="small" />
            </span>
          ))}{" "}
          on <Cards cards={board} size="small" />
        </p>
      )}
      <div class="table story-streets">
        <table aria-label="Street by street">
          <tbody>
            {streets.slice(0, -1).map(({ street, players }) => (
              <tr key={street}>
                <th scope="row">{street}</th>
                {players.map(({ name: holds, equity = 0 }, seat) => (
                  <td key={seat} style={{ "--seat": seriesColor(seat) }}>
                    <span class="visually-hidden">{names[seat]}</span>{" "}
                    <strong class="equity-running">{percent(equity)}</strong> {holds}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
