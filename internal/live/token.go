package live

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"encoding/hex"
	"strconv"
	"strings"
)

const (
	idLength   = 12
	idAlphabet = "abcdefghijklmnopqrstuvwxyz234567"
)

// newIDs returns the ids for the matches of one request. They are random, unless
// it has a key: then the same request always has the same ids.
func newIDs(key, request string) func(place int) string {
	seed := Hash(cmp.Or(key, rand.Text())) + Hash(request)
	return func(place int) string { return strings.ToLower(digest(seed, strconv.Itoa(place))[:idLength]) }
}

// firstToken returns a new match's token. It is derived from this process's secret, so that a repeated
// request can be given the same token though only its hash is stored.
func (s *Service) firstToken(id string) string { return digest(s.secret, id)[:len(s.secret)] }

func digest(key, text string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(text))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil))
}

// linkID is a public name for a token, by which a page sees that it was replaced. It does not reveal the token.
func linkID(tokenHash string) string { return tokenHash[:min(8, len(tokenHash))] }

// IsID reports whether text has the form of a match's id.
func IsID(text string) bool { return len(text) == idLength && strings.Trim(text, idAlphabet) == "" }

// NewToken returns a secret, and the hash that is stored in its place.
func NewToken() (token, hash string) {
	token = rand.Text()
	return token, Hash(token)
}

// Hash returns the form in which a token is stored. It needs no salt or stretching, since a token has 128 random bits.
func Hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// TokenFits reports whether a token is the one with the given hash.
func TokenFits(token, hash string) bool {
	return subtle.ConstantTimeCompare([]byte(Hash(token)), []byte(hash)) == 1
}

// OrganiserToken returns the hash of the organiser's stored token. If there was none, or replace is set,
// it makes a token and returns that as well. This is the only time that the token itself is known.
func (s *Service) OrganiserToken(ctx context.Context, replace bool) (made, hash string, err error) {
	token, offered := NewToken()
	hash, err = s.store.Setting(ctx, "organiser_token_hash", offered, replace)
	if err != nil {
		return "", "", Outage{err}
	}
	if hash == offered {
		made = token
	}
	return made, hash, nil
}
