package args

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A value reads one word of the command line into its place.
type value func(word string) error

// A flag reads all the words that follow its name.
type flag func(words []string) error

// maxCount keeps every product of counts within an int.
const maxCount = 1_000_000_000

func text(into *string) value {
	return func(word string) error {
		*into = word
		return nil
	}
}

// each collects the words of a setting that may be given more than once.
func each(into *[]string) value {
	return func(word string) error {
		*into = append(*into, word)
		return nil
	}
}

func count(into *int, least, most int) value {
	return func(word string) (err error) {
		*into, err = strconv.Atoi(word)
		if err != nil || *into < least || *into > most {
			return fmt.Errorf("%q is not a whole number from %d to %d", word, least, most)
		}
		return nil
	}
}

func number(into *float64) value {
	return func(word string) (err error) {
		*into, err = strconv.ParseFloat(word, 64)
		if err != nil || math.IsNaN(*into) || math.Abs(*into) > maxCount {
			return fmt.Errorf("%q is not a number such as 0.05", word)
		}
		return nil
	}
}

// duration reads a number of units, from 0 up.
func duration(into *time.Duration, unit time.Duration) value {
	return func(word string) error {
		var units float64
		digits := word
		if unit == time.Second {
			digits = strings.TrimSuffix(word, "s")
		}
		if number(&units)(digits) != nil || units < 0 {
			return fmt.Errorf("%q is not a number from 0 up", word)
		}
		*into = time.Duration(math.Round(units * float64(unit)))
		return nil
	}
}

// positive is duration for a time that cannot be 0.
func positive(into *time.Duration, unit time.Duration) value {
	return func(word string) error {
		if duration(into, unit)(word) != nil || *into == 0 {
			return fmt.Errorf("%q is not a number above 0", word)
		}
		return nil
	}
}

func choice[T any](into *T, choices map[string]T) value {
	return func(word string) error {
		chosen, ok := choices[word]
		if !ok {
			return fmt.Errorf("%q is not supported; it must be one of %s", word, names(choices))
		}
		*into = chosen
		return nil
	}
}

func boolean(into *bool) value { return choice(into, map[string]bool{"true": true, "false": false}) }

// opposite is boolean for a setting that the field names the other way round.
func opposite(into *bool) value { return choice(into, map[string]bool{"true": false, "false": true}) }

// only admits the words that ask for what is done anyway.
func only(words ...string) value {
	return func(word string) error {
		if !slices.Contains(words, word) {
			return fmt.Errorf("%q is not supported; it must be %s", word, strings.Join(words, " or "))
		}
		return nil
	}
}

func names[T any](table map[string]T) string {
	return strings.Join(slices.Sorted(maps.Keys(table)), ", ")
}

// bare is a flag that takes nothing.
func bare(into *bool) flag {
	return func(words []string) error {
		if len(words) > 0 {
			return fmt.Errorf("it takes no value, but %q follows it", words[0])
		}
		*into = true
		return nil
	}
}

// single is a flag that takes one word.
func single(read value) flag {
	return func(words []string) error {
		if len(words) != 1 {
			return fmt.Errorf("it takes one value, and has %d", len(words))
		}
		return read(words[0])
	}
}

// optional is a flag that stands for some words if none follow it.
func optional(read flag, byDefault ...string) flag {
	return func(words []string) error {
		if len(words) == 0 {
			words = byDefault
		}
		return read(words)
	}
}

// settings is a flag that takes words of the form KEY=VALUE.
func settings(keys map[string]value) flag {
	return func(words []string) error {
		if len(words) == 0 {
			return errors.New("it needs settings of the form KEY=VALUE, from " + names(keys))
		}
		for _, word := range words {
			key, given, hasValue := strings.Cut(word, "=")
			if keys[key] == nil {
				return fmt.Errorf("%s is not supported; the settings are %s", key, names(keys))
			}
			if !hasValue || given == "" {
				return fmt.Errorf("%s needs a value, as in %s=VALUE", key, key)
			}
			if err := keys[key](given); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
		return nil
	}
}
