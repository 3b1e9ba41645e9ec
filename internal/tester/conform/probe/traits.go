package probe

import (
	"encoding/json"

	"github.com/referee/referee/internal/tester/contract"
)

// A Sample is a legal input and its right answer, with a mistake that was made on it or could have been.
type Sample struct {
	Input, Expected json.RawMessage
	Mismatch        contract.Mismatch
}

// traits are clauses that are true of an input. Each can follow the words "only when".
// Where two are equally telling the earlier is chosen, so the more general comes first.
type traits []string

func (t *traits) add(holds bool, clause string) {
	if holds {
		*t = append(*t, clause)
	}
}

func (t *traits) either(holds bool, clause, opposite string) {
	t.add(holds, clause)
	t.add(!holds, opposite)
}

func (s space[In]) Traits(sample Sample) []string {
	in, _ := s.decode(sample.Input) // only legal inputs are asked
	return s.traits(in, sample)
}

func (s space[In]) Avoided(input, expected json.RawMessage, like Sample) (Sample, bool) {
	avoided := Sample{input, expected, like.Mismatch}
	if like.Mismatch.Kind == contract.NoAnswer {
		return avoided, true
	}
	description := s.Describe(like.Input, like.Expected, like.Mismatch)
	if moveOf(like.Mismatch) != "" {
		return avoidedMove(avoided, like, description)
	}
	isMistake := !contract.IsRight(expected, like.Mismatch)
	return avoided, isMistake && s.Describe(input, expected, like.Mismatch) == description
}
