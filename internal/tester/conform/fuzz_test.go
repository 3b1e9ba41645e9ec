package conform

import (
	"encoding/json"
	"testing"
)

// FuzzReply holds that a reply that is taken says exactly one thing, within the limit.
func FuzzReply(f *testing.F) {
	f.Add([]byte(`{"id":1,"answer":{"moves":["e2e4"]},"error":null,"conventions":[]}`))
	f.Add([]byte(`{"id":1,"error":{"why":["no"]}}`))
	f.Add([]byte(`{"id":1,"unsupported":true}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		reply, err := readReply(line, 1)
		if err != nil {
			return
		}
		said := 0
		for _, says := range []bool{json.Valid(reply.answer), reply.unsupported, reply.trouble == Refusal} {
			if says {
				said++
			}
		}
		if said != 1 || len(reply.answer) > maxAnswer {
			t.Fatalf("%q is read as %+v", line, reply)
		}
	})
}
