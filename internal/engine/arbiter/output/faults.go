package output

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/tester/cases/present"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// headlines has the first line for each kind of fault. Those that start with "Warning;" are fastchess's,
// word for word, since Fishtest acts on them. Where fastchess has no warning, the line starts with "Note;".
var headlines = map[arbiter.FaultKind]string{
	arbiter.IllegalMove:         "Warning; Illegal move MOVE played by ENGINE",
	arbiter.Foul:                "Warning; Forbidden move MOVE played by ENGINE",
	arbiter.Hang:                "Warning; Engine ENGINE is not responsive",
	arbiter.Overtime:            "Note; Engine ENGINE is out of time",
	arbiter.Crash:               "Note; Engine ENGINE crashes",
	arbiter.BadOutput:           "Note; Engine ENGINE breaks the protocol",
	arbiter.IllegalLine:         "Warning; Illegal PV move - move MOVE from ENGINE",
	arbiter.LineAfterCheckmate:  "Warning; PV continues after checkmate - move MOVE from ENGINE",
	arbiter.LineAfterStalemate:  "Warning; PV continues after stalemate - move MOVE from ENGINE",
	arbiter.LineAfterRepetition: "Warning; PV continues after threefold repetition - move MOVE from ENGINE",
	arbiter.LineAfterFiftyMoves: "Warning; PV continues after fifty-move rule - move MOVE from ENGINE",
	arbiter.ShortMate:           "Warning; Incomplete mating PV - from ENGINE",
	arbiter.LongMate:            "Warning; Too long mating PV - from ENGINE",
	arbiter.FalseMate:           "Warning; Mating PV does not end with checkmate - from ENGINE",
	arbiter.OtherMove:           "Warning; Bestmove does not match beginning of last PV - move MOVE from ENGINE",
	arbiter.NoScore:             "Warning; No info line available to extract score from engine ENGINE",
	arbiter.BadScore:            "Warning; Could not extract score from engine ENGINE: SAID",
	arbiter.UnknownOption:       "Warning; ENGINE doesn't have option OPTION",
	arbiter.BadValue:            "Warning; Invalid value for option OPTION; VALUE",
}

// The warnings that come before that of an illegal move, if the move is missing or is badly written.
const (
	noMove    = "Warning; No bestmove found from ENGINE because: it names no move. Last line was: bestmove\n"
	badFormat = "Warning; Move does not match uci move format, lowercase and 4/5 chars. Move MOVE played by ENGINE\n"
)

var orthodoxMove = lazy.Regexp(`^([a-h][1-8]){2}[nbrq]?$`)

// warn tells of a fault in a game, or of one in the options if there is no game.
func (p *Printer) warn(r *arbiter.Result, f arbiter.Fault) {
	warning := p.headline(f) + p.evidence(f) + "\n"
	explanation := ""
	if !f.Repeated {
		explanation = text.Indent(p.explain(r, f), "  ")
	}
	p.Log.Add(Warn, warning+explanation)
	if p.match.Worker {
		explanation = WithoutKeywords(explanation)
	}
	if p.Format != JSONLines || r == nil {
		label, rest, _ := strings.Cut(warning, " ")
		p.writeAside(p.Style.Paint(draw.Yellow, label) + " " + rest + explanation)
	}
}

func (p *Printer) headline(f arbiter.Fault) string {
	if first, second := f.Claims[0], f.Claims[1]; f.Kind == arbiter.MateDispute {
		return text.Safe(fmt.Sprintf("Warning; Sign mismatch in mate scores %d and %d from %s (%s) and %s (%s)",
			first.Moves, second.Moves, first.Engine, first.Side, second.Engine, second.Side))
	}
	headline := headlines[f.Kind]
	if game, _ := games.Named(p.match.Game); f.Kind == arbiter.IllegalMove && game.Family == games.Chess {
		switch {
		case f.Move == "":
			headline, f.Move = noMove+headline, "<none>"
		case !engine.IsUCI(f.Move) || game.Chess.IsOrthodox() && !orthodoxMove().MatchString(f.Move):
			headline = badFormat + headline
		}
	}
	return strings.NewReplacer(
		"ENGINE", text.Safe(f.Engine), "MOVE", text.Safe(f.Move), "SAID", text.Safe(f.Said),
		"OPTION", text.Safe(f.Option.Name), "VALUE", text.Safe(f.Option.Value),
	).Replace(headline)
}

// evidence gives the report and the position behind a warning, as fastchess does. A worker keeps them on its line.
func (p *Printer) evidence(f arbiter.Fault) string {
	said := "Info; " + f.Said
	if f.Kind == arbiter.MateDispute {
		said = "Infos; " + f.Claims[0].Said + " ; " + f.Claims[1].Said
	} else if f.Said == "" || f.Kind == arbiter.BadScore {
		return ""
	}
	separator := "\n"
	if p.match.Worker {
		separator = " :: "
	}
	start := strings.TrimPrefix(engine.Position{From: f.Position.From}.Command(), "position ")
	return strings.Join([]string{"", text.Safe(said), "Position; " + start, "Moves; " + f.Position.Play}, separator)
}

// explain says why something is a fault, and how to see it again.
func (p *Printer) explain(r *arbiter.Result, f arbiter.Fault) string {
	const margin = 10
	var b strings.Builder
	field := func(label, lines string) {
		for line := range strings.Lines(lines) {
			if line = strings.TrimRight(line, "\r\n "); line != "" {
				fmt.Fprintf(&b, "%-*s%s\n", margin, label, text.Safe(line))
				label = ""
			}
		}
	}
	if r == nil {
		field("engine", f.Engine)
	} else {
		field("game", fmt.Sprint(r.Number))
	}
	b.WriteString(present.Field("why", margin, text.Safe(f.Message)))
	field("stderr", f.Stderr)
	if f.Refusal != nil {
		picture := draw.Fault(&ruling.Verdict{Game: p.match.Game}, f.Refusal, p.Style)
		for line := range strings.Lines(picture) {
			if strings.TrimSpace(line) != "" {
				b.WriteString(strings.Repeat(" ", margin) + line)
			}
		}
	}
	if f.Case != nil {
		b.WriteString(present.Field("may be", margin, f.Case.Title+". "+f.Case.Cause))
		field("see", "referee cases show "+f.Case.ID)
	}
	field("replay", p.replayCommand(f))
	return b.String()
}

// replayCommand returns a command for a POSIX shell that asks a new process for the
// search at fault, or "" if there was none. Its cat keeps the engine's input open.
func (p *Printer) replayCommand(f arbiter.Fault) string {
	if f.Script == nil {
		return ""
	}
	at := slices.IndexFunc(p.match.Players, func(player arbiter.Player) bool { return player.Name == f.Engine })
	player := p.match.Players[at]
	program := child.ShellLine(player.Command...)
	if player.Dir != "" {
		program = fmt.Sprintf("(cd %s && %s)", child.ShellLine(player.Dir), program)
	}
	return fmt.Sprintf(`(printf '%%s\n' %s; cat) | %s`, child.ShellLine(f.Script...), program)
}
