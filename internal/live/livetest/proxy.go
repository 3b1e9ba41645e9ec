package livetest

import (
	"bytes"
	"io"
	"net"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
)

// A Proxy carries connections to a test's PostgreSQL database, and can break them.
type Proxy struct {
	// Source is the database's URL by way of the proxy.
	Source string

	mu       sync.Mutex
	down     bool
	conns    []net.Conn
	loseNext atomic.Bool
}

// NewProxy starts a proxy for a database from [Postgres].
func NewProxy(tb testing.TB, source string) *Proxy {
	tb.Helper()
	config, err := pgx.ParseConfig(source)
	must(tb, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(tb, err)
	p := &Proxy{Source: plainURL(config, listener.Addr().String())}
	tb.Cleanup(func() {
		listener.Close()
		p.Disconnect()
	})
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			p.connect(near, net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))))
		}
	}()
	return p
}

// plainURL turns TLS off, so that the proxy can tell a commit's reply.
func plainURL(config *pgx.ConnConfig, host string) string {
	u := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password), Host: host,
		Path: "/" + config.Database, RawQuery: "sslmode=disable",
	}
	return u.String()
}

func (p *Proxy) connect(near net.Conn, address string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.down {
		near.Close()
		return
	}
	far, err := net.Dial("tcp", address)
	if err != nil {
		near.Close()
		return
	}
	p.conns = append(p.conns, near, far)
	go func() {
		defer far.Close()
		_, _ = io.Copy(far, near)
	}()
	go func() {
		defer near.Close()
		_, _ = io.Copy(replyPath{p, near}, far)
	}()
}

type replyPath struct {
	proxy *Proxy
	near  net.Conn
}

func (r replyPath) Write(reply []byte) (int, error) {
	if bytes.Contains(reply, []byte("COMMIT\x00")) && r.proxy.loseNext.Swap(false) {
		return 0, io.ErrClosedPipe
	}
	return r.near.Write(reply)
}

// LoseNextCommitReply breaks the connection that next commits, after the commit
// and before the client hears of it.
func (p *Proxy) LoseNextCommitReply() { p.loseNext.Store(true) }

// Disconnect breaks every connection, and refuses new ones until Reconnect.
func (p *Proxy) Disconnect() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.conns {
		conn.Close()
	}
	p.down, p.conns = true, nil
}

// Reconnect lets connections through again.
func (p *Proxy) Reconnect() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = false
}
