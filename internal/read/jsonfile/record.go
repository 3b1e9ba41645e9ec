package jsonfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// isRecordField reports whether a field marks its object as a record.
func isRecordField(field jsonField) bool {
	return field.key == "game" || field.key == "fen" || field.key == "initialfen" ||
		slices.Contains(fields.PlayKeys, field.key)
}

// judgeJSON rules on one object.
func judgeJSON(object text.Passage, options *read.Options) judge.Judged {
	var record jsonRecord
	if offset, err := record.read(object.Text); err != nil {
		at := object.From(min(offset, len(object.Text)))
		verdict := read.Refused(record.Or(options.Defaults).Game, at.Line, at.Column, err)
		verdict.ID = record.ID
		return verdict
	}
	verdict := record.Judge(options, object.Line, func(character int) (int, int) {
		at := object.From(record.playOffset + offsetInJSON(object.Text[record.playOffset:], character))
		return at.Line, at.Column
	})
	for i := range verdict.Faults {
		if fault := &verdict.Faults[i]; fault.Line == object.Line {
			fault.Column = max(fault.Column, object.Column)
		}
	}
	if verdict.Played != nil && verdict.Played.Chess() != nil {
		record.site.annotate(verdict.Played.Chess())
	}
	return verdict
}

// A jsonRecord is a record with what is known of its object.
type jsonRecord struct {
	fields.Written
	playOffset int
	site       siteFields
}

// read fills in the record. It refuses text that is no object, and our own fields if they are repeated
// or not text. The offset is that of the fault.
func (r *jsonRecord) read(object []byte) (offset int, err error) {
	members, isObject := jsonFields(object)
	if !isObject {
		return 0, ruling.Errorf(ruling.Syntax, "the record is not a JSON object")
	}
	for _, key := range slices.Backward(fields.PlayKeys) {
		if slices.ContainsFunc(members, func(f jsonField) bool { return f.key == key }) {
			r.PlayKey = key
		}
	}
	for i, field := range members {
		if field.value == nil {
			break
		}
		if err := r.readField(field, members[:i]); err != nil {
			return field.offset, err
		}
	}
	if !json.Valid(object) {
		err := json.Unmarshal(object, new(json.RawMessage))
		if syntax, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
			offset = max(int(syntax.Offset)-1, 0)
		}
		return offset, ruling.Errorf(ruling.Syntax, "the line is not JSON: %v", err)
	}
	r.site.addTags(&r.Record)
	r.FromSite = r.site.players.White != sitePlayer{Name: r.site.players.White.Name}
	return 0, nil
}

func (r *jsonRecord) readField(field jsonField, earlier []jsonField) error {
	key, isPlay := field.key, field.key == r.PlayKey && r.PlayKey != ""
	if isPlay || slices.Contains(fields.OwnKeys, key) {
		if slices.ContainsFunc(earlier, func(f jsonField) bool { return f.key == key }) {
			return ruling.Errorf(ruling.BadRecord, "the record gives its %s twice", key)
		}
		joint := ""
		if isPlay {
			joint = " "
		} else if key == "from" {
			joint = "/"
		}
		value, isText := jsonText(field.value, joint)
		switch {
		case !isText:
			return ruling.Errorf(ruling.BadRecord, "the %s must be text", key)
		case isPlay:
			r.Play, r.playOffset = value, field.offset
		default:
			r.Set(key, value)
		}
		return nil
	}
	r.readExtra(field)
	return nil
}

// Tags returns the members of a JSON object as tags, in order.
func Tags(object []byte) record.Tags {
	members, _ := jsonFields(object)
	tags := make(record.Tags, 0, len(members))
	for _, member := range members {
		if member.value != nil {
			tags = append(tags, record.Tag{Name: member.name, Value: jsonTextOrItself(member.value)})
		}
	}
	return tags
}

// readExtra takes what it can from a field that other programs may use in their own way.
func (r *jsonRecord) readExtra(field jsonField) {
	value, isText := jsonText(field.value, "")
	switch key := field.key; {
	case key == "tags" || key == "headers":
		r.Tags = append(r.Tags, Tags(field.value)...)
	case key == "players" && field.value[0] == '[':
		_ = json.Unmarshal(field.value, &r.Players) // it takes what is a name
	case key == "outcome" && field.value[0] == '{':
		var outcome ruling.Outcome
		_ = json.Unmarshal(field.value, &outcome) // it takes what is an outcome
		r.Outcome = cmp.Or(outcome.String(), string(field.value))
	case r.site.read(field):
	case key == "result", key == "outcome":
		r.Set(key, jsonTextOrItself(field.value))
	case key == "fen" && r.PlayKey == "play": // beside our own play, it has never been the start
		r.Unread = append(r.Unread, field.name)
	case isText && r.Set(key, value):
	case isText && fields.TagNames[key] != "" && key != "setup":
		r.Tags = r.Tags.With(fields.TagNames[key], value)
	default:
		r.Unread = append(r.Unread, field.name)
	}
}
