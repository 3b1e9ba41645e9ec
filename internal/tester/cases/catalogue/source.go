package catalogue

import (
	"embed"
	"strings"

	"github.com/referee/referee/internal/tester/cases/program"
)

//go:embed case_*
var files embed.FS

// Steps returns the source of the steps that a role replaces. The repair replaces none.
func (c *Case) Steps(role Role) (program.Steps, error) {
	if role == Repair {
		return nil, nil
	}
	name := "case_" + strings.ReplaceAll(c.ID, "-", "_") + ".go"
	source, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return program.StepsIn(name, source, map[Role]string{Failure: "Failure", Attempt: "Attempt"}[role])
}
