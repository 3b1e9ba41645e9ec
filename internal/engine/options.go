package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/lazy"
)

// A Declaration is an option that a UCI engine says it has. Names and values are compared without regard to case.
type Declaration struct {
	Name, Type, Default string
	// min and max bound a spin, and choices are the values of a combo.
	min, max string
	choices  []string
}

var optionLine = lazy.Regexp(`^option name (.+?) type (check|spin|combo|button|string|\w+$)(.*)`)

// parseDeclaration reads a line that has single spaces between its words.
func parseDeclaration(line string) (d Declaration, ok bool) {
	parts := optionLine().FindStringSubmatch(line)
	if parts == nil {
		return d, false
	}
	d.Name, d.Type = parts[1], parts[2]
	if d.Type == "string" { // its default may have any words
		d.Default = strings.TrimSpace(strings.TrimPrefix(parts[3], " default"))
		return d, true
	}
	value := new(string)
	for word := range strings.FieldsSeq(parts[3]) {
		switch word {
		case "default":
			value = &d.Default
		case "min":
			value = &d.min
		case "max":
			value = &d.max
		case "var":
			d.choices = append(d.choices, "")
			value = &d.choices[len(d.choices)-1]
		default:
			*value = strings.TrimSpace(*value + " " + word)
		}
	}
	return d, true
}

// declaration returns nil if the engine has no such option.
func (u *UCI) declaration(name string) *Declaration {
	name = strings.Join(strings.Fields(name), " ")
	at := slices.IndexFunc(u.Declared, func(d Declaration) bool { return strings.EqualFold(d.Name, name) })
	if at < 0 {
		return nil
	}
	return &u.Declared[at]
}

// ErrNoOption means that an engine does not declare an option.
var ErrNoOption = errors.New("it declares no such option")

// Check returns the reason why an option is not sent to the engine, or nil if it is sent.
func (u *UCI) Check(option Option) error {
	switch d := u.declaration(option.Name); {
	case d == nil:
		return ErrNoOption
	case d.Type == "spin":
		return d.checkNumber(option.Value)
	case d.Type == "check" && !isAmong(option.Value, "true", "false"):
		return errors.New("it must be true or false")
	case d.Type == "button" && !isAmong(option.Value, "true", "false", ""):
		return errors.New("it is a button, which true presses")
	case d.Type == "combo" && !isAmong(option.Value, d.choices...):
		return fmt.Errorf("it must be one of %s", strings.Join(d.choices, ", "))
	}
	return nil
}

func isAmong(value string, choices ...string) bool {
	return slices.ContainsFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) })
}

// checkNumber takes a fraction only if the engine's own declaration has one.
func (d *Declaration) checkNumber(value string) error {
	number, err := strconv.ParseFloat(value, 64)
	kind := "a number"
	if !strings.Contains(d.Default+d.min+d.max, ".") {
		kind = "a whole number"
		_, err = strconv.ParseInt(value, 10, 64)
	}
	least, noLeast := strconv.ParseFloat(d.min, 64)
	most, noMost := strconv.ParseFloat(d.max, 64)
	if noLeast != nil || noMost != nil {
		least, most = number, number
	} else {
		kind += " from " + d.min + " to " + d.max
	}
	if err == nil && least <= number && number <= most {
		return nil
	}
	return errors.New("it must be " + kind)
}

// command returns the command that sets the option, or "" for a button that is not to be pressed.
func (d *Declaration) command(value string) string {
	switch {
	case d.Type == "check":
		value = strings.ToLower(value)
	case d.Type == "button" && strings.EqualFold(value, "false"):
		return ""
	case d.Type == "button":
		return "setoption name " + d.Name
	}
	return "setoption name " + d.Name + " value " + value
}

// Value returns the value that an option has in play, or "" if the engine does not declare it.
func (u *UCI) Value(name string) string {
	for _, option := range slices.Backward(u.options) {
		if strings.EqualFold(option.Name, name) {
			return option.Value
		}
	}
	if d := u.declaration(name); d != nil {
		return d.Default
	}
	return ""
}
