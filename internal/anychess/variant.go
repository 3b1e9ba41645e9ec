package anychess

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
)

type variantPosition struct{ *variant.Position }

func (p variantPosition) Rules() Rules { return Rules{Variant: p.Position.Rules()} }

func (p variantPosition) IsUsualStart() bool { return *p.Position == p.Position.Rules().Start() }

func (p variantPosition) AppendSAN(dst []byte, m chess.Move) []byte {
	if m == (chess.Move{}) {
		return append(dst, "--"...)
	}
	return p.Position.AppendSAN(dst, m)
}

func (p variantPosition) AppendSANAndApply(dst []byte, m chess.Move) []byte {
	dst = p.AppendSAN(dst, m)
	p.Apply(m)
	return dst
}

func (p variantPosition) AppendUCI(dst []byte, m chess.Move) []byte {
	return append(dst, m.String()...)
}

func (p variantPosition) AppendFEN(dst []byte) []byte { return append(dst, p.FEN()...) }

func (p variantPosition) Apply(m chess.Move) {
	if m == (chess.Move{}) {
		*p.Position, _ = p.Pass()
		return
	}
	p.Position.Apply(m)
}

func (p variantPosition) Clone() Position { return variantPosition{new(*p.Position)} }

func (p variantPosition) NewLine(spent Line) Line {
	line, ok := spent.(variantLine)
	if !ok {
		line.Game = new(variant.Game)
	}
	line.Reset(*p.Position)
	return line
}

func (p variantPosition) Unwrap() (*chess.Position, *variant.Position) { return nil, p.Position }

type variantLine struct{ *variant.Game }

func (l variantLine) Position() Position { return variantPosition{l.Game.Position()} }

func (l variantLine) NextPly() int {
	p := l.Game.Position()
	return 2*(p.MoveNumber()-1) + int(p.Turn())
}

func (l variantLine) LastMoves(moves []chess.Move) {
	for i := range moves {
		moves[i] = l.MoveAt(l.Plies() - len(moves) + i)
	}
}

func (l variantLine) PositionAt(plies int) Position {
	return variantPosition{new(l.Game.PositionAt(plies))}
}

func (l variantLine) Vary(spent Line) Line { return l.PositionAt(max(l.Plies()-1, 0)).NewLine(spent) }
