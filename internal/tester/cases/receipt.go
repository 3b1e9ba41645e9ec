package cases

import (
	"time"

	"github.com/referee/referee/internal/tester/cases/catalogue"
)

// A Receipt is the short record of an observation.
type Receipt struct {
	ID       string                    `json:"id"`
	Contract string                    `json:"contract"`
	Group    string                    `json:"group"`
	Digest   string                    `json:"digest"`
	Verified bool                      `json:"verified"`
	Problems []string                  `json:"problems,omitempty"`
	SHA256   map[catalogue.Role]string `json:"sha256"`
	Go       string                    `json:"go"`
	Observed time.Time                 `json:"observed"`
}

// Receipt returns the observation's receipt.
func (o *Observation) Receipt() Receipt {
	sums := map[catalogue.Role]string{}
	for _, run := range o.Runs {
		sums[run.Role] = run.SHA256
	}
	return Receipt{o.ID, o.Contract, o.Group, o.Digest, o.Verified, o.Problems, sums, o.Go, o.Observed}
}
