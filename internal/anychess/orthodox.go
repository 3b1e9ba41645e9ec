package anychess

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
)

type orthodoxPosition struct{ *chess.Position }

func (p orthodoxPosition) Rules() Rules { return Rules{Castling: p.Variant()} }

func (p orthodoxPosition) IsUsualStart() bool { return *p.Position == chess.Start() }

func (p orthodoxPosition) AppendSAN(dst []byte, m chess.Move) []byte {
	if m == (chess.Move{}) {
		return append(dst, "--"...)
	}
	return p.Position.AppendSAN(dst, m)
}

func (p orthodoxPosition) AppendSANAndApply(dst []byte, m chess.Move) []byte {
	if m == (chess.Move{}) {
		p.Apply(m)
		return p.AppendSAN(dst, m)
	}
	return p.Position.AppendSANAndApply(dst, m)
}

func (p orthodoxPosition) AppendUCI(dst []byte, m chess.Move) []byte {
	if m == (chess.Move{}) {
		return append(dst, "0000"...)
	}
	return p.Position.AppendUCI(dst, m)
}

func (p orthodoxPosition) Apply(m chess.Move) {
	if m == (chess.Move{}) {
		*p.Position, _ = p.Pass()
		return
	}
	p.Position.Apply(m)
}

func (p orthodoxPosition) Clone() Position { return orthodoxPosition{new(*p.Position)} }

func (p orthodoxPosition) NewLine(spent Line) Line {
	line := reuseOrthodox(spent)
	line.Reset(*p.Position)
	return line
}

func (p orthodoxPosition) Unwrap() (*chess.Position, *variant.Position) { return p.Position, nil }

type orthodoxLine struct{ *chess.Game }

func reuseOrthodox(spent Line) orthodoxLine {
	if line, ok := spent.(orthodoxLine); ok {
		return line
	}
	return orthodoxLine{new(chess.Game)}
}

func (l orthodoxLine) Position() Position { return orthodoxPosition{l.Game.Position()} }

func (l orthodoxLine) NextPly() int {
	p := l.Game.Position()
	return 2*(p.MoveNumber()-1) + int(p.Turn())
}

func (l orthodoxLine) LastMoves(moves []chess.Move) {
	first := l.Plies() - len(moves)
	for i := range moves {
		moves[i] = l.MoveAt(first + i)
	}
}

func (l orthodoxLine) PositionAt(plies int) Position {
	return orthodoxPosition{new(l.Game.PositionAt(plies))}
}

func (l orthodoxLine) Vary(spent Line) Line {
	line := reuseOrthodox(spent)
	line.Game.Vary(l.Game)
	return line
}
