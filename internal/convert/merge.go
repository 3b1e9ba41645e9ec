package convert

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/record"
)

// passOnOne takes the copies of one game. It passes on one of them, merged if that is asked for, and drops the rest.
func (c *copies) passOnOne(numbers []int32) error {
	slices.Sort(numbers)
	kept, keptNumber, err := c.choose(numbers)
	if err != nil {
		return err
	}
	merger := merger{converter: c.converter, base: kept}
	for _, number := range numbers {
		if number == keptNumber {
			continue
		}
		e, err := c.load(number)
		if err != nil {
			return err
		}
		pass := c.converter.drop
		if c.converter.Keep == Merged && !kept.flags.has(isKnown) && !merger.merge(e) {
			pass = c.next
		}
		if err := pass(e); err != nil {
			return err
		}
	}
	if kept.flags.has(isKnown) {
		return nil
	}
	if err := merger.finish(); err != nil {
		return fmt.Errorf("record %d of %s cannot be merged with its copies: %w", kept.Record, kept.Source, err)
	}
	return c.next(kept)
}

// choose returns the entry with the most play and then, unless the first is to be kept, with the most text.
// One from a file of --not-in goes before all others.
func (c *copies) choose(numbers []int32) (best *entry, bestNumber int32, err error) {
	fullness := func(e *entry) int {
		if c.converter.table != nil {
			return len(e.claims) // whatever the columns are, so that two tables of the same games can be joined
		}
		return len(e.claims) + len(e.Text)
	}
	for _, number := range numbers {
		e, err := c.load(number)
		if err != nil || e.flags.has(isKnown) {
			return e, number, err
		}
		switch {
		case best == nil, len(e.events) > len(best.events):
			best, bestNumber = e, number
		case len(e.events) == len(best.events) && c.converter.Keep != First && fullness(e) > fullness(best):
			best, bestNumber = e, number
		}
	}
	return best, bestNumber, nil
}

// A merger adds to one entry all that its copies have.
type merger struct {
	converter *Converter
	base      *entry
	// merged is the base's record, once a copy has differed from it.
	merged    *judge.Judged
	hasGained bool
}

// judged reads an entry's record back from the temporary file's form.
func (m *merger) judged(e *entry) *judge.Judged {
	claims := decodeClaims(e.claims)
	if m.converter.textIsPGN() {
		_, moves, _ := bytes.Cut(e.Text, []byte("\n\n"))
		claims.Play = string(moves)
	}
	j := judge.Record(claims, judge.Options{Brief: true, Keep: judge.KeepAll, NullMoves: true})
	j.Source, j.Record, j.Played.Tags = e.Source, e.Record, claims.Tags
	return &j
}

// merge takes in a copy. It reports false if the copy has something that the base cannot be given, and so must stay.
func (m *merger) merge(e *entry) bool {
	if bytes.Equal(e.Text, m.base.Text) && bytes.Equal(e.claims, m.base.claims) {
		return true
	}
	if m.merged == nil {
		m.merged = m.judged(m.base)
	}
	into, other := m.merged, m.judged(e)
	canRewrite := !m.converter.AsWritten || m.base.Kind == read.PGN
	if !canRewrite {
		into = m.judged(m.base) // only to see whether it would gain
	}
	if !into.Valid || !other.Valid {
		return false
	}
	// Records with only their moves in common may be different games, whose tags must not be mixed.
	isSameGame := m.converter.DropDuplicates.comparesTags() || mayBeOneGame(into.Played.Record, other.Played.Record)
	gained := isSameGame && mergeClaims(into, other)
	if game := into.Played.Chess(); game != nil {
		gained = game.Merge(&other.Played.Chess().Line) || gained
	}
	m.hasGained = m.hasGained || gained && canRewrite
	return !gained || canRewrite
}

// finish writes the base again, if it has gained anything.
func (m *merger) finish() error {
	c, e, p := m.converter, m.base, new(Prepared)
	e.identity = identity{}
	if !m.hasGained {
		return nil
	}
	e.flags.set(isEnriched, true)
	before := e.Text
	if c.AsWritten {
		e.Text = m.merged.Played.Chess().AppendPGN(nil, m.merged.Played.Tags)
	} else if fault := c.encodeInForm(m.merged, p, e); fault != nil {
		return fault
	}
	if c.table != nil {
		e.Text = c.table.KeepSource(e.Text, before)
	}
	if fault := c.arrange(m.merged, p, e); fault != nil {
		return fault
	}
	return nil
}

// mergeClaims gives a record the id, players, result and tags of a copy, where those are fuller than its own.
func mergeClaims(into, other *judge.Judged) (gained bool) {
	own, before := into.Played, appendClaims(nil, into.Played.Record)
	into.ID = cmp.Or(into.ID, other.ID)
	if !into.End().Over() && other.Declared.Over() {
		into.Declared = other.Declared
		if game := own.Chess(); game != nil {
			game.Score = other.Played.Chess().Score
			own.Tags = own.Tags.With("Result", other.Played.Tags.Get("Result"))
		}
		if strings.EqualFold(own.Tags.Get("Termination"), "unterminated") {
			own.Tags = own.Tags.Without("Termination")
		}
	}
	own.ID, own.Declared = into.ID, into.Declared
	for side, name := range other.Played.Players {
		own.Players[side] = fuller("", own.Players[side], name)
	}
	unfit := unfitTags(into, other)
	for _, tag := range other.Played.Tags {
		present := own.Tags.Get(tag.Name)
		if value := fuller(tag.Name, present, tag.Value); value != present && !isAmong(unfit, tag.Name) {
			own.Tags = own.Tags.With(tag.Name, value)
		}
	}
	return !bytes.Equal(before, appendClaims(nil, own.Record))
}

// unfitTags names the tags of a copy that would not be true of the record that it is merged into.
func unfitTags(into, other *judge.Judged) []string {
	unfit := slices.Clone(playTags)
	if other.Events != into.Events {
		unfit = append(unfit, "PlyCount", "CurrentPosition")
	}
	if into.End().Over() && !other.End().Over() {
		unfit = append(unfit, "Termination", "TerminationDetails")
	}
	if !isSameOrUnknown(into.Played.Tags.Known("ECO"), other.Played.Tags.Known("ECO")) {
		unfit = append(unfit, "ECO", "Opening", "Variation", "SubVariation")
	}
	return unfit
}

// fuller returns the value of a tag that says more. Two annotators are both named, since the comments of both are kept.
func fuller(name, own, other string) string {
	switch {
	case record.Known(other) == "" || strings.Contains(own, other):
		return own
	case record.Known(own) == "" || strings.Contains(other, own):
		return other
	case name == "Annotator":
		return own + "; " + other
	case strings.HasSuffix(name, "Date"):
		if len(record.ParseDate(other)) > len(record.ParseDate(own)) {
			return other
		}
	case len(other) > len(own):
		return other
	}
	return own
}
