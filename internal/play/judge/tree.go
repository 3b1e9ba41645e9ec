package judge

import (
	"bytes"
	"cmp"
	"sync"

	"github.com/referee/referee/chess/pgn"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

var treeParsers = sync.Pool{New: func() any { return new(pgn.Parser) }}

func treeOptions(read replay.Options) pgn.Options {
	options := pgn.Options{Variant: read.Rules.Castling, Variants: true, VariantRules: read.Rules.Variant, From: read.From, NullMoves: read.NullMoves}
	if read.Letters != nil {
		options.Language = read.Letters.Code
	}
	return options
}

// deliverCleanTree saves playing the next record twice if reading its tree finds no fault.
func deliverCleanTree(r *replay.Replayer, parser *pgn.Parser, options Options, deliver func(*Judged, *replay.Replayer)) bool {
	tree, rest, err := parser.Cut(r.Rest(), treeOptions(r.Options()))
	if err != nil || len(tree.Faults) > 0 || options.Fix != "" && tree.Result == "*" {
		return false
	}
	r.Pass(len(r.Rest()) - len(rest))
	verdict := ruling.NewVerdict(anychess.Wrap(&tree.Start, tree.VariantStart).Rules().String())
	verdict.ID, verdict.Events = tree.Tag("GameId"), len(tree.MainLine.Nodes)
	if !options.Brief {
		verdict.Line = r.Line()
	}
	deliver(&Judged{Verdict: verdict, Tree: tree}, r)
	return true
}

// readTree reads a valid record again, this time keeping all that it says.
func (j *Judged) readTree(r *replay.Replayer) {
	source := r.Source.Text
	if r.Options().Play && len(bytes.TrimSpace(source)) == 0 {
		source = []byte(record.ScoreOf(r.Verdict.Outcome, anychess.Sides)) // a bare position has no text, and PGN needs some
	}
	parse := pgn.Parse
	if j.parser != nil {
		parse = j.parser.Parse
	}
	tree, err := parse(source, treeOptions(r.Options()))
	if err != nil {
		fault := ruling.FaultOf(err)
		fault.Line, fault.Column = r.Line(), r.Source.Column
		j.Add(fault)
		return
	}
	tree.Result = cmp.Or(string(r.Score), tree.Result)
	j.Tree = tree
}
