package api

import (
	"encoding/json"
	"net/http"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

type contractAnswer struct {
	Answer json.RawMessage `json:"answer"`
}

// answer takes the input as JSON, as it would be typed, or inside a request of the protocol.
func (s *Server) answer(c *call) error {
	asked, err := contract.Named(c.r.PathValue("name"))
	if err != nil {
		return ruling.Errorf(live.NotFound, "%s", err)
	}
	place, err := s.takeCheckPlace(c, contract.MaxLine)
	if err != nil {
		return err
	}
	defer place.leave()
	input := place.body
	var request contract.Request
	if !json.Valid(input) {
		input = asked.Typed(string(input))
	} else if json.Unmarshal(input, &request) == nil && request.Input != nil {
		input = request.Input
	}
	answer, err := asked.Answer(input)
	if err != nil {
		return new(ruling.FaultOf(err))
	}
	return c.sendJSON(http.StatusOK, contractAnswer{answer})
}
