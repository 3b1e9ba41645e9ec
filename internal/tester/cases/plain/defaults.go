package plain

import "reflect"

// useDefaults gives a model the right step wherever it has none of its own.
func useDefaults[Model any](model *Model, right Model) {
	steps := reflect.ValueOf(model).Elem()
	for i := range steps.NumField() {
		if steps.Field(i).IsNil() {
			steps.Field(i).Set(reflect.ValueOf(right).Field(i))
		}
	}
}
