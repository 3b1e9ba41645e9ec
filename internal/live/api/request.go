package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

func badRequest(format string, args ...any) error {
	return ruling.Errorf(live.BadRequest, format, args...)
}

// body reads the whole body, or refuses one that is too long without reading it all.
func (c *call) body(limit int64) ([]byte, error) {
	tooLarge := func() error { return ruling.Errorf(TooLarge, "the body is over the limit of %d KiB", limit>>10) }
	if c.r.ContentLength > limit {
		return nil, tooLarge()
	}
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge()
	} else if err != nil {
		return nil, badRequest("the body did not arrive whole")
	}
	return body, nil
}

// decode reads a body of one JSON object. It refuses unknown fields, since a
// misspelt "rules" would start a match under the wrong ones.
func (c *call) decode(into any) error { return c.decodeUpTo(maxBody, into) }

// decoded wraps a handler that takes such a body.
func decoded[Body any](handle func(*call, Body) error) func(*call) error {
	return func(c *call) error {
		var body Body
		if err := c.decode(&body); err != nil {
			return err
		}
		return handle(c, body)
	}
}

func (c *call) decodeUpTo(limit int64, into any) error {
	body, err := c.body(limit)
	if err != nil {
		return err
	}
	body = bytes.TrimPrefix(body, []byte(string(text.ByteOrderMark)))
	if !utf8.Valid(body) {
		return badRequest("the body is not UTF-8")
	}
	if !bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		return badRequest("the body must be a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return explainJSON(err)
	}
	if len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0 {
		return badRequest("the body goes on after its JSON object, at byte %d", decoder.InputOffset()+1)
	}
	return nil
}

func explainJSON(err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return badRequest("the body is not JSON: %s, at byte %d", syntax, syntax.Offset)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := map[reflect.Kind]string{
			reflect.Int: "a whole number", reflect.String: "a string", reflect.Bool: "true or false",
			reflect.Float64: "a number", reflect.Slice: "a list", reflect.Array: "a list", reflect.Struct: "an object",
		}
		return badRequest("%s must be %s, not this %s", wrong.Field, wanted[wrong.Type.Kind()],
			text.Shorten(wrong.Value, 40))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return badRequest("the body ends before its JSON object does")
	}
	return badRequest("%s", strings.TrimPrefix(err.Error(), "json: "))
}
