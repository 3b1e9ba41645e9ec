// Package program makes programs that run alone from the source of package plain. A program is one Go
// file: a contract in words, the part of a model that answers it, and fixtures.
package program

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
)

const usage = `// This program answers the contract below, and checks its answers.
//
//	go run main.go      checks the first variant of the fixtures, and exits with 1 if a check fails
//	go run main.go N    checks variant N
//	go run main.go -    answers each line of standard input, which is how a repair is graded
//
// # The contract
//
`

const mainFunc = `func main() {
	os.Exit(inJSON(%s).Main(os.Args[1:], variants, os.Stdin, os.Stdout, os.Stderr))
}
`

// Write returns a program for each set of steps. All have the same declarations, so they differ
// only in the bodies of those steps.
func Write(entry plain.Entry, variants [][]plain.Fixture, each ...Steps) ([]string, error) {
	model, err := loadModel()
	if err != nil {
		return nil, err
	}
	wanted := uses{{step, entry.Func}: true, {global, "inJSON"}: true, {method, "Main"}: true}
	var wrong []Step
	for _, steps := range each {
		for _, s := range steps {
			maps.Copy(wanted, s.uses)
			wrong = append(wrong, s)
		}
	}
	declarations := reachable(model, wanted)
	if err := checkSteps(wrong, wanted); err != nil {
		return nil, err
	}

	var programs []string
	for _, steps := range each {
		all := uses{{imported, "os"}: true}
		var code strings.Builder
		for _, d := range declarations {
			text, used, err := d.textWith(steps, wrong)
			if err != nil {
				return nil, err
			}
			maps.Copy(all, used)
			code.WriteString(text + "\n\n")
		}
		programs = append(programs, header(entry, all)+code.String()+fmt.Sprintf(mainFunc, entry.Func)+table(variants))
	}
	return programs, nil
}

// reachable returns the declarations that are wanted, and adds what they use until nothing is missing.
func reachable(model []*declaration, wanted uses) []*declaration {
	taken := map[*declaration]bool{}
	for grown := true; grown; {
		grown = false
		for _, d := range model {
			if !taken[d] && d.isIn(wanted) {
				taken[d] = true
				maps.Copy(wanted, d.uses)
				grown = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(model), func(d *declaration) bool { return !taken[d] })
}

// checkSteps refuses a step that would act otherwise in a program than it does inside Referee.
func checkSteps(wrong []Step, wanted uses) error {
	for _, s := range wrong {
		if !wanted[use{step, s.Name}] {
			return fmt.Errorf("the contract is answered without the step %s", s.Name)
		}
		if wanted[use{called, s.Name}] {
			return fmt.Errorf("the step %s is replaced, so it must be called only through steps", s.Name)
		}
	}
	return nil
}

func header(entry plain.Entry, used uses) string {
	var out strings.Builder
	out.WriteString(usage)
	for line := range strings.Lines(entry.Statement()) {
		out.WriteString(strings.TrimSpace("// "+line) + "\n")
	}
	out.WriteString("package main\n\nimport (\n")
	byName := func(a, b use) int { return strings.Compare(a.name, b.name) }
	for _, one := range slices.SortedFunc(maps.Keys(used), byName) {
		if one.kind == imported {
			fmt.Fprintf(&out, "\t%q\n", one.name)
		}
	}
	return out.String() + ")\n\n"
}

// table writes the fixtures without their names, which would point to the fault.
func table(variants [][]plain.Fixture) string {
	var out strings.Builder
	out.WriteString("\nvar variants = [][]Fixture{\n")
	for _, fixtures := range variants {
		out.WriteString("\t{\n")
		for _, fixture := range fixtures {
			fmt.Fprintf(&out, "\t\t{%s,\n\t\t\t%s},\n", quote(fixture.Input), quote(fixture.Expected))
		}
		out.WriteString("\t},\n")
	}
	return out.String() + "}\n"
}

func quote(text string) string {
	if strconv.CanBackquote(text) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}
