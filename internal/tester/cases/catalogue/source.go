package catalogue

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/txtar"
)

//go:generate go run ./excerpt

//go:embed excerpts.txtar
var archive []byte

var excerpts = sync.OnceValue(func() map[string]string {
	byName := map[string]string{}
	for _, file := range txtar.Parse(archive).Files {
		// A checkout with Windows line endings must give the same digests.
		byName[file.Name] = strings.ReplaceAll(string(file.Data), "\r\n", "\n")
	}
	return byName
})

// Source returns the code that plays a role. For the failure and the attempt that is
// what the case puts together, with every function of the cases that it uses. For the
// repair it is the case's Rules.
func (c *Case) Source(role Role) (string, error) {
	names := []string{c.ID + " " + string(role)}
	if role == Repair {
		names = c.Rules
	}
	var parts []string
	for _, name := range names {
		text, found := excerpts()[name]
		if !found {
			return "", fmt.Errorf("the case %s has no excerpt of %s: run go generate", c.ID, name)
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "\n"), nil
}
