package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/referee/referee/internal/read"
)

// This file reads JSON that is not a record on each line: an array of records, an
// object with such an array in it (chess.com's {"games": [...]}), and records laid out over many lines.

// sniffJSONList returns the name of the field that holds the records, or "" if no object surrounds them.
func sniffJSONList(in *read.Input) (member string, found bool) {
	head := bytes.TrimSpace(in.Head)
	if listsRecords(head) {
		return "", true
	}
	members, _ := jsonFields(head)
	if slices.ContainsFunc(members, func(f jsonField) bool { return isRecordField(f) && !bytes.HasPrefix(head[f.offset:], []byte("{")) }) {
		firstLine, _, _ := bytes.Cut(head, []byte("\n"))
		return "", !json.Valid(firstLine) && spansLines(head)
	}
	for _, field := range members {
		value := head[field.offset:] // the head may end before the value does
		if listsRecords(value) || field.key == "games" && isEmptyList(value) {
			return field.name, true
		}
	}
	return "", !in.InFolder && isEmptyList(head)
}

// spansLines tells an object that is laid out over lines from a first line that is broken.
func spansLines(head []byte) bool {
	var object json.RawMessage
	return json.NewDecoder(bytes.NewReader(head)).Decode(&object) == nil && bytes.Contains(object, []byte("\n"))
}

func listsRecords(value []byte) bool {
	first, isList := bytes.CutPrefix(value, []byte("["))
	if !isList {
		return false
	}
	members, _ := jsonFields(first)
	return slices.ContainsFunc(members, isRecordField)
}

func isEmptyList(value []byte) bool {
	rest, isList := bytes.CutPrefix(value, []byte("["))
	return isList && bytes.HasPrefix(bytes.TrimSpace(rest), []byte("]"))
}

// ReadList reads JSON that is not a record on each line.
func ReadList(in *read.Input) error {
	member, found := sniffJSONList(in)
	if !found {
		return read.ErrOtherFormat
	}
	source := in.Track()
	list := jsonList{decoder: json.NewDecoder(source), source: source, in: in}
	var err error
	for err == nil && list.decoder.More() {
		if member == "" {
			err = list.readRecords()
		} else {
			err = list.readMember(member)
		}
	}
	if err == nil {
		if _, end := list.decoder.Token(); !errors.Is(end, io.EOF) {
			err = end
		}
	}
	return list.explain(err)
}

type jsonList struct {
	decoder *json.Decoder
	source  *read.Tracker
	in      *read.Input
}

// readRecords reads a value that is a record, or an array of them.
func (l *jsonList) readRecords() error {
	l.decoder.More() // it reads up to the value
	if ahead := bytes.TrimLeft(l.source.From(l.decoder.InputOffset()).Text, ": \t\n"); bytes.HasPrefix(ahead, []byte("{")) {
		return l.readRecord()
	}
	return l.readWithin('[', l.readRecord)
}

// readMember reads an object, and the records in one of its members.
func (l *jsonList) readMember(member string) error {
	found := false
	err := l.readWithin('{', func() error {
		name, err := l.decoder.Token()
		switch {
		case err != nil:
			return err
		case name == member:
			found = true
			return l.readWithin('[', l.readRecord)
		default:
			return l.decoder.Decode(new(json.RawMessage))
		}
	})
	if err == nil && !found {
		return fmt.Errorf("the object that ends before line %d has no field %q", l.source.From(l.decoder.InputOffset()).Line+1, member)
	}
	return err
}

// readWithin reads an opening bracket, each item, and the closing bracket.
func (l *jsonList) readWithin(opening json.Delim, readItem func() error) error {
	token, err := l.decoder.Token()
	if err == nil && token != opening {
		return fmt.Errorf("line %d has something other than the records that the file starts with", l.source.From(l.decoder.InputOffset()).Line)
	}
	for err == nil && l.decoder.More() {
		err = readItem()
	}
	if err == nil {
		_, err = l.decoder.Token()
	}
	return err
}

func (l *jsonList) readRecord() error {
	var value json.RawMessage
	if err := l.decoder.Decode(&value); err != nil {
		return err
	}
	object := l.source.From(l.decoder.InputOffset() - int64(len(value)))
	object.Text = value
	l.source.From(l.decoder.InputOffset())
	return l.in.Add(len(value), func(deliver read.Deliver) { deliver.Add(judgeJSON(object, l.in.Options), object) })
}

// explain places an error of syntax, after which nothing says where the next record starts.
func (l *jsonList) explain(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the JSON is cut short")
	}
	if _, broken := errors.AsType[*json.SyntaxError](err); !broken {
		return err
	}
	at := l.source.From(l.decoder.InputOffset())
	at = at.From(len(at.Text) - len(bytes.TrimLeft(at.Text, ", \t\n")))
	return fmt.Errorf("from line %d, column %d it is not JSON, and is not read: %w", at.Line, at.Column, err)
}
