package report

import (
	"strconv"

	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// appendJSONLine gives what encoding/json would, which a test holds it to. It
// writes the fields of a clean verdict itself, since there may be millions.
func appendJSONLine(dst []byte, v *ruling.Verdict) (_ []byte, err error) {
	dst = text.AppendJSONString(append(dst, `{"source":`...), v.Source)
	dst = strconv.AppendInt(append(dst, `,"record":`...), int64(v.Record), 10)
	dst = strconv.AppendInt(append(dst, `,"line":`...), int64(v.Line), 10)
	if v.ID != "" {
		dst = text.AppendJSONString(append(dst, `,"id":`...), v.ID)
	}
	if v.Title != "" {
		dst = text.AppendJSONString(append(dst, `,"title":`...), v.Title)
	}
	dst = text.AppendJSONString(append(dst, `,"game":`...), v.Game)
	dst = strconv.AppendBool(append(dst, `,"valid":`...), v.Valid)
	dst = strconv.AppendInt(append(dst, `,"events":`...), int64(v.Events), 10)
	dst = text.AppendJSONString(append(dst, `,"state":`...), v.State)
	dst = appendOutcome(append(dst, `,"outcome":`...), v.Outcome)
	if v.Declared != (ruling.Outcome{}) {
		dst = appendOutcome(append(dst, `,"declared":`...), v.Declared)
	}
	dst = append(dst, `,"faults":`...)
	if len(v.Faults) == 0 {
		dst = append(dst, "[]"...)
	} else {
		dst, err = text.AppendJSON(dst, v.Faults)
	}
	if err == nil && v.Detail != nil {
		dst, err = text.AppendJSON(append(dst, `,"detail":`...), v.Detail)
	}
	return append(dst, "}\n"...), err
}

func appendOutcome(dst []byte, o ruling.Outcome) []byte {
	dst = text.AppendJSONString(append(dst, `{"status":`...), string(o.Status))
	if o.Winner != "" {
		dst = text.AppendJSONString(append(dst, `,"winner":`...), string(o.Winner))
	}
	if o.Reason != "" {
		dst = text.AppendJSONString(append(dst, `,"reason":`...), string(o.Reason))
	}
	return append(dst, '}')
}
