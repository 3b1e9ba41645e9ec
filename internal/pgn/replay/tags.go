package replay

import (
	"bytes"
	"strings"

	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// knownTags has the place of the value of each tag that a verdict depends on or shows.
type knownTags struct {
	// present means that the record has a tag, known or not.
	present bool

	fen, setUp, variant, result, termination, details, id, white, black, event, site, plyCount span
	// score is what the Result tag says.
	score record.Score
}

// slot returns where a tag's place is kept, or nil. Its names are also in knownLengths.
// Only the tags that decide the ruling may be in any letter case.
func (t *knownTags) slot(name []byte) *span {
	is := func(lower string) bool { return name[0]|0x20 == lower[0] && bytes.EqualFold(name, []byte(lower)) }
	switch string(name) {
	case "Event":
		return &t.event
	case "Site":
		return &t.site
	case "PlyCount":
		return &t.plyCount
	case "White":
		return &t.white
	case "Black":
		return &t.black
	case "Result":
		return &t.result
	case "Termination":
		return &t.termination
	case "TerminationDetails":
		return &t.details
	case "SetUp":
		return &t.setUp
	case "GameId":
		return &t.id
	}
	switch {
	case len(name) == len("fen") && is("fen"):
		return &t.fen
	case len(name) == len("result") && is("result"):
		return &t.result
	case len(name) == len("variant") && is("variant"):
		return &t.variant
	default:
		return nil
	}
}

// raw returns the bytes of a span as they were written.
func (r *Replayer) raw(at span) []byte {
	if r.isGiven(at) {
		return r.given[at.start-r.givenStart() : at.end-r.givenStart()]
	}
	return r.block.Text[at.start:at.end]
}

func (r *Replayer) givenStart() int { return len(r.block.Text) + 1 }

func (r *Replayer) isGiven(at span) bool { return at.start >= r.givenStart() }

// noteGivenTags takes the given tags as if they stood before any that the text has.
func (r *Replayer) noteGivenTags() {
	r.given = r.given[:0]
	for _, tag := range r.options.Given.Tags {
		start := r.givenStart() + len(r.given)
		r.given = append(r.given, tag.Value...)
		value := span{start, start + len(tag.Value)}
		r.noteTag([]byte(tag.Name), value, value)
		if r.mayKeep(KeepPlay) {
			r.Tags = append(r.Tags, tag)
		}
	}
}
func (r *Replayer) value(at span) string {
	if r.isGiven(at) {
		return strings.TrimSpace(string(r.raw(at)))
	}
	return strings.TrimSpace(text.String(scan.Unescape(r.raw(at))))
}

// Players names the two sides of the current record, as far as its tags do.
func (r *Replayer) Players() (white, black string) {
	return r.value(r.tags.white), r.value(r.tags.black)
}

// readTags reads up to the moves, and returns the kind of their first token.
func (r *Replayer) readTags() scan.Kind {
	if r.options.Given != nil {
		r.noteGivenTags()
	}
	for {
		if !r.options.Strict && !r.options.Slow {
			r.notePlainTags(r.scanner.PlainTags())
			if r.scanner.PlainFirstNumber() {
				return scan.Number
			}
		}
		switch kind := r.scanner.Next(); kind {
		case scan.Tag:
			token := &r.scanner.Token
			r.keepTag(token.Name, token.Value)
			r.noteTag(token.Name, span{token.ValueStart, token.ValueStart + len(token.Value)}, r.token())
			r.checkJoinedTag(token)
			r.checkSpelling()
			r.checkTagValue(token)
		case scan.Filler:
			if !r.scanner.BeforeMoves() {
				return kind
			}
			r.checkSpelling()
		case scan.BrokenTag:
			if r.Verdict.Valid {
				r.report(*ruling.Errorf(ruling.Syntax, `this is not a whole tag, which reads [Name "value"]`), r.token())
			}
		case scan.Comment, scan.Title, scan.Stray:
			r.readProse(kind)
		default:
			return kind
		}
	}
}

// knownLengths has, for each first letter in either case, a bit for the length of each name that has a slot.
var knownLengths = func() (lengths [32]uint32) {
	const names = "Event PlyCount White Black Result Termination TerminationDetails SetUp GameId FEN Variant Site"
	for name := range strings.FieldsSeq(names) {
		lengths[name[0]%32] |= 1 << len(name)
	}
	return lengths
}()

// notePlainTags passes over most tags at a glance, if only the known ones are wanted.
func (r *Replayer) notePlainTags(tags []scan.PlainTag) {
	r.tags.present = r.tags.present || len(tags) > 0
	text := r.block.Text
	for i := range tags {
		tag := &tags[i]
		if knownLengths[text[tag.Start+1]%32]>>((tag.NameEnd-tag.Start-1)&31)&1 == 1 {
			start, end := tag.Value()
			r.noteTag(tag.Name(text), span{start, end}, span{tag.Start, tag.End})
		}
	}
	if len(tags) > 0 && r.options.Keep != KeepNothing {
		r.keepPlainTags(tags)
	}
}

// noteTag remembers where the value of a known tag is.
func (r *Replayer) noteTag(name []byte, value, whole span) {
	slot := r.tags.slot(name)
	r.tags.present = true
	if slot == nil {
		return
	}
	if *slot != (span{}) && !bytes.Equal(r.raw(*slot), r.raw(value)) && slot != &r.tags.site {
		r.report(*ruling.Warningf(BadTag, "the %s tag is given twice, with different values; the last is used", name), whole)
	}
	*slot = value
}
