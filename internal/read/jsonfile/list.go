package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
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
	isOwnField := func(f jsonField) bool { return isRecordField(f) && !bytes.HasPrefix(head[f.offset:], []byte("{")) }
	if slices.ContainsFunc(members, isOwnField) {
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
	return isList && isRecord(first)
}

func isRecord(object []byte) bool {
	members, _ := jsonFields(object)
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
	// hasList means that the surrounding object in hand has had a list of records.
	hasList bool
}

// readRecords reads a value that is a record, or an array of them.
func (l *jsonList) readRecords() error {
	l.decoder.More() // it reads up to the value
	if ahead := bytes.TrimLeft(l.place().Text, ": \t\n"); bytes.HasPrefix(ahead, []byte("{")) {
		return l.readRecord()
	}
	return l.readWithin('[', l.readRecord)
}

// readMember reads an object that surrounds records. The named member must list them, unless another does.
func (l *jsonList) readMember(member string) error {
	l.hasList = false
	err := l.readWithin('{', func() error { return l.readField(member, 0) })
	if err == nil && !l.hasList {
		return fmt.Errorf("the object that ends before line %d has no field %q", l.place().Line+1, member)
	}
	return err
}

// maxDepth is how many objects may lie around a list of records.
const maxDepth = 32

// readField reads a name and its value, and the records in every list there. A list with the
// name given holds nothing but records. Any other holds them from its first on, if it has one.
func (l *jsonList) readField(member string, depth int) error {
	if at := l.place(); depth > maxDepth {
		return fmt.Errorf("on line %d, objects lie within one another past the limit of %d", at.Line, maxDepth)
	}
	name, err := l.decoder.Token()
	if err != nil {
		return err
	}
	switch opening, err := l.decoder.Token(); opening {
	case json.Delim('{'):
		return l.readItems(func() error { return l.readField("", depth+1) })
	case json.Delim('['):
		holdsRecords := name == member
		l.hasList = l.hasList || holdsRecords
		return l.readItems(func() error {
			item, err := l.nextValue()
			holdsRecords = holdsRecords || isRecord(item.Text)
			if err != nil || !holdsRecords {
				return err
			}
			l.hasList = true
			return l.in.AddRecord(item, judgeJSON)
		})
	default:
		return err
	}
}

// readWithin reads an opening bracket, each item, and the closing bracket.
func (l *jsonList) readWithin(opening json.Delim, readItem func() error) error {
	switch token, err := l.decoder.Token(); {
	case err != nil:
		return err
	case token != opening:
		return fmt.Errorf("line %d has something other than the records that the file starts with", l.place().Line)
	default:
		return l.readItems(readItem)
	}
}

// readItems reads each item that follows an opening bracket, and the closing bracket.
func (l *jsonList) readItems(readItem func() error) error {
	for l.decoder.More() {
		if err := readItem(); err != nil {
			return err
		}
	}
	_, err := l.decoder.Token()
	return err
}

func (l *jsonList) readRecord() error {
	object, err := l.nextValue()
	if err != nil {
		return err
	}
	return l.in.AddRecord(object, judgeJSON)
}

func (l *jsonList) nextValue() (text.Passage, error) {
	var value json.RawMessage
	if err := l.decoder.Decode(&value); err != nil {
		return text.Passage{}, err
	}
	passage := l.source.From(l.decoder.InputOffset() - int64(len(value)))
	passage.Text = value
	l.place()
	return passage, nil
}

// place returns the text from where the decoder stands, and lets go of what came before.
func (l *jsonList) place() text.Passage { return l.source.From(l.decoder.InputOffset()) }

// explain places an error of syntax, after which nothing says where the next record starts.
func (l *jsonList) explain(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the JSON is cut short from line %d, column %d", l.place().Line, l.place().Column)
	}
	if _, broken := errors.AsType[*json.SyntaxError](err); !broken {
		return err
	}
	at := l.place()
	at = at.From(len(at.Text) - len(bytes.TrimLeft(at.Text, ", \t\n")))
	return fmt.Errorf("from line %d, column %d it is not JSON, and is not read: %w", at.Line, at.Column, err)
}
