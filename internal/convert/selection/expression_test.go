package selection

import (
	"strings"
	"testing"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
)

func TestExpressions(t *testing.T) {
	tags := record.Tags{
		{Name: "Date", Value: "2019.05.??"}, {Name: "WhiteElo", Value: "950"}, {Name: "Prize", Value: "1,200"},
		{Name: "Half", Value: "0,5"}, {Name: "Round", Value: "final"}, {Name: "Site", Value: "Oslo"},
	}
	judged := judge.Record(record.Record{Game: "chess", Play: "e4 c5", Tags: tags}, judge.Options{Keep: judge.KeepAll})
	// The record has no rating2 and no names. An empty answer is null.
	for written, want := range map[string]string{
		`tags.WhiteElo < tags.Prize`:                            "true",
		`tags.Site < tags.Round`:                                "true",
		`tags.Site < tags.None`:                                 "false",
		`tags.Prize - tags.WhiteElo`:                            "250",
		`tags.Half + 1`:                                         "1.5",
		`tags.Prize > rating1`:                                  "true",
		`tags.WhiteElo in [950, 951]`:                           "true",
		`(tags.None ?? 0) < 1`:                                  "true",
		`tags.Round != 1`:                                       "false",
		`tags.Site + tags.Round`:                                "Oslofinal",
		`(tags.Site + tags.Round)[3:5]`:                         "of",
		`number(tags.Round) * 2`:                                "",
		`rating1 > 60.0`:                                        "true",
		`abs(rating1 - rating2)`:                                "",
		`abs(rating1 - rating2) < 100`:                          "false",
		`!(rating1 - rating2 < 100)`:                            "true",
		`rating1 - rating2 == null`:                             "true",
		`(rating1 - rating2) ?? -1`:                             "-1",
		`rating2 in [null, 5]`:                                  "true",
		`rating2 not in [5]`:                                    "false",
		`events > 1 ? rating2 + 1 : 0`:                          "",
		`events > 2 ? rating2 + 1 : 0`:                          "0",
		`let gap = rating1 - rating2; gap > 0 || events == 2`:   "true",
		`any([rating2, rating1], # > 900)`:                      "true",
		`upper(player1)`:                                        "",
		`player(upper(player2))`:                                "false",
		`events / 0`:                                            "",
		`date == "2019" && "2019-04" < date && date != "2020"`:  "true",
		`date >= "2019-05-02" || date < "2019-05-02"`:           "false",
		`!has_evals && valid && repetitions == 1 && year > 999`: "true",
	} {
		e, err := NewExpression(written)
		if err != nil {
			t.Errorf("%s: %v", written, err)
		} else if got, err := e.Of(&judged); err != nil || got.String() != want {
			t.Errorf("%s: got %q and %v, want %q", written, got, err, want)
		}
	}
}

func TestTheTypesOfColumns(t *testing.T) {
	for written, want := range map[string]string{
		`rating1 - rating2`: "integer", `rating1 / 2`: "number", `clock ?? 0`: "number", `eval > 0`: "boolean",
		`side == "white" ? rating1 : rating2`: "integer", `check ? eval : null`: "integer", `ace ?? false`: "boolean",
		`fields.Speed`: "text", `fields["Serve speed"] * 1.6`: "number",
		`tags.ECO[0:1]`: "text", `[eval, mate]`: "text",
	} {
		table, err := NewTable("x="+written, columns.OfEvents)
		if err != nil {
			t.Errorf("%s: %v", written, err)
		} else if got := table.Columns()[0].Type.String(); got != want {
			t.Errorf("%s: got %s, want %s", written, got, want)
		}
	}
}

func TestAPartitionTakesOnlyTheColumnWithItsValues(t *testing.T) {
	for splitBy, want := range map[string]string{
		"speed": "speed: event state band", "year": "year: speed event state band",
		"int(rating1/200)": "band: speed event state",
		"tags.Event":       "part_Event: speed event state band", "state": "part_state: speed event state band",
		"year > 2000": "part: speed event state band",
	} {
		table, _ := NewTable("speed,event,state,band=int(rating1/200)", columns.OfEvents)
		name, err := table.Partition(splitBy)
		got := []string{name + ":"}
		for _, column := range table.Columns() {
			got = append(got, column.Name)
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %q and %v, want %q", splitBy, got, err, want)
		}
	}
}
