package api

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// A parsedHandler registers its route with huma.
type parsedHandler func(api huma.API, operation huma.Operation)

// parsed wraps a handler that takes a struct of query and header parameters.
// Huma documents, parses and checks them by the struct's tags.
func parsed[Parameters any](handle func(*call, *Parameters) error) parsedHandler {
	return func(api huma.API, operation huma.Operation) {
		// The body is described only after registering. Huma would otherwise read it, and refuse what curl -d sends.
		body := operation.RequestBody
		operation.RequestBody = nil
		huma.Register(api, operation, func(ctx context.Context, parameters *Parameters) (*huma.StreamResponse, error) {
			c := ctx.Value(callKey{}).(*call)
			c.failure = handle(c, parameters)
			return &huma.StreamResponse{Body: func(huma.Context) {}}, nil
		})
		if body != nil {
			api.OpenAPI().Paths[operation.Path].Post.RequestBody = body
		}
	}
}

// callKey finds a request's call in its context.
type callKey struct{}

// middleware gives a route that huma serves the same limits, refusals and accounts as any other.
func (s *Server) middleware(r route) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		request, w := humago.Unwrap(ctx)
		s.serve(w, request, r, func(c *call) error {
			next(huma.WithValue(ctx, callKey{}, c))
			return c.failure
		})
	}
}

// A badParameter is a refusal that huma sends.
type badParameter struct{ Refusal }

func (b badParameter) Error() string  { return b.Fault.Message }
func (b badParameter) GetStatus() int { return http.StatusBadRequest }

func init() {
	huma.NewErrorWithContext = func(ctx huma.Context, _ int, message string, causes ...error) huma.StatusError {
		if len(causes) > 0 {
			message = explainParameter(ctx.Operation().Parameters, causes[0])
		}
		c, fault := ctx.Context().Value(callKey{}).(*call), ruling.Errorf(live.BadRequest, "%s", message)
		c.status, c.failure = http.StatusBadRequest, fault
		return badParameter{Refusal{Fault: *fault}}
	}
}

// explainParameter says what a parameter must be, or which ones there are.
func explainParameter(declared []*huma.Param, cause error) string {
	detail, isPlaced := cause.(*huma.ErrorDetail) //nolint:errorlint // huma does not wrap them
	if !isPlaced {
		return cause.Error()
	}
	in, name, _ := strings.Cut(detail.Location, ".")
	declared = slices.DeleteFunc(slices.Clone(declared), func(p *huma.Param) bool { return p.In != in })
	var names []string
	for _, p := range declared {
		names = append(names, p.Name)
		switch schema := p.Schema; {
		case p.Name != name:
		case schema.Type == huma.TypeBoolean:
			return name + " must be true or false"
		case schema.Maximum != nil:
			return fmt.Sprintf("%s must be a whole number from %.0f to %.0f", name, *schema.Minimum, *schema.Maximum)
		case schema.Enum != nil:
			return name + " must be " + strings.ReplaceAll(strings.Trim(fmt.Sprint(schema.Enum), "[]"), " ", " or ")
		default:
			return name + ": " + detail.Message
		}
	}
	return fmt.Sprintf("there is no parameter %q: this route takes %s", text.Shorten(name, 40),
		strings.Join(names, ", "))
}
