package pgn

import (
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
)

// A builder makes a game tree of what a replay tells it.
type builder struct {
	tags []Tag
	// open has the main line, and then each variation that is still open.
	open []openLine
	// unplayed gathers the text after a fault in a variation, for one comment.
	unplayed []string
	// parts counts what has been stored. Past maxParts, nothing more is.
	parts int

	nodes slab[Node]
	texts slab[string]
}

// maxParts bounds the memory of one game: its tags, moves, annotations and variations.
const maxParts = 500_000

// reserve counts parts, and reports whether they may be stored.
func (b *builder) reserve(parts int) bool {
	b.parts += parts
	return b.fits()
}

func (b *builder) fits() bool { return b.parts <= maxParts }

type openLine struct {
	Line
	// early holds the NAGs and variations that came before any move. They go to the first.
	early Node
}

// reset starts on a game, in the memory of the last one if that is no longer wanted.
func (b *builder) reset(reuse bool) {
	if !reuse {
		b.tags, b.nodes, b.texts = nil, nil, nil
	}
	b.tags, b.nodes, b.texts, b.open = b.tags[:0], b.nodes[:0], b.texts[:0], b.open[:0]
	b.unplayed, b.parts = nil, 0
	b.OpenVariation()
}

func (b *builder) game(start anychess.Position) *Game {
	for len(b.open) > 1 && b.fits() {
		b.CloseVariation()
	}
	main := b.finish(&b.open[0])
	for _, variation := range b.open[0].early.Variations {
		var w movetextWriter
		w.variation(&variation, start)
		main.Comments = append(main.Comments, strings.NewReplacer("{", "(", "}", ")").Replace(string(w.Text)))
	}
	orthodox, other := start.Unwrap()
	if other != nil {
		return &Game{Tags: b.tags, Start: chess.Start(), VariantStart: other, MainLine: main}
	}
	return &Game{Tags: b.tags, Start: *orthodox, MainLine: main}
}

func (b *builder) line() *openLine { return &b.open[len(b.open)-1] }

// node returns the one that annotations now belong to.
func (l *openLine) node() *Node {
	if len(l.Nodes) == 0 {
		return &l.early
	}
	return &l.Nodes[len(l.Nodes)-1]
}

func (l *openLine) comment(texts []string) {
	comments := &l.node().Comments
	if variations := l.node().Variations; len(variations) > 0 {
		comments = &variations[len(variations)-1].Postscript
	} else if len(l.Nodes) == 0 {
		comments = &l.Comments
	}
	if *comments == nil {
		*comments = texts
	} else {
		*comments = append(*comments, texts...)
	}
}

// finish keeps as comments whatever found no move to belong to.
func (b *builder) finish(open *openLine) Line {
	line := open.Line
	for _, nag := range open.early.NAGs {
		line.Comments = append(line.Comments, "$"+strconv.Itoa(nag))
	}
	line.Nodes = b.nodes.keep(line.Nodes...)
	return line
}

func (b *builder) Tag(name, value string) {
	if b.reserve(1) {
		b.tags = append(b.tags, Tag{name, value})
	}
}

func (b *builder) Comment(text string) {
	b.flushUnplayed()
	if b.reserve(1) {
		b.line().comment(b.texts.keep(trimSpace(text)))
	}
}

func (b *builder) Move(move anychess.Move) {
	b.flushUnplayed()
	if !b.reserve(1) {
		return
	}
	line := b.line()
	line.Nodes = append(line.Nodes, Node{})
	node := &line.Nodes[len(line.Nodes)-1]
	if len(line.Nodes) == 1 {
		*node, line.early = line.early, Node{}
	}
	node.Move, node.VariantMove = move.Orthodox, move.Variant
}

func (b *builder) NAG(nag int) {
	if node := b.line().node(); b.reserve(1) {
		node.NAGs = append(node.NAGs, nag)
	}
}

func (b *builder) Unplayed(text string) {
	if b.reserve(1) {
		b.unplayed = append(b.unplayed, text)
	}
}

func (b *builder) flushUnplayed() {
	if b.unplayed != nil {
		b.line().comment([]string{strings.Join(b.unplayed, " ")})
		b.unplayed = nil
	}
}

func (b *builder) OpenVariation() {
	b.flushUnplayed()
	if b.reserve(1) {
		// Growing in place finds the scratch nodes of the last line at this depth.
		b.open = slices.Grow(b.open, 1)[:len(b.open)+1]
		*b.line() = openLine{Line: Line{Nodes: b.line().Nodes[:0]}}
	}
}

// CloseVariation gives the comments of a variation with no move to the line around it.
func (b *builder) CloseVariation() {
	b.flushUnplayed()
	if !b.fits() {
		return
	}
	closed := b.line()
	b.open = b.open[:len(b.open)-1]
	outer, variation := b.line(), b.finish(closed)
	if len(variation.Nodes) > 0 {
		outer.node().Variations = append(outer.node().Variations, variation)
		return
	}
	b.reserve(len(variation.Comments) + len(closed.early.Variations))
	outer.comment(variation.Comments)
	outer.node().Variations = append(outer.node().Variations, closed.early.Variations...)
}

// trimSpace leaves a non-breaking space, as the writer does.
func trimSpace(s string) string {
	for s != "" && s[0] <= ' ' {
		s = s[1:]
	}
	for s != "" && s[len(s)-1] <= ' ' {
		s = s[:len(s)-1]
	}
	return s
}
