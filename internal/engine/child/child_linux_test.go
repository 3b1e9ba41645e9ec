package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

// wrappers run a program that prints its process id and then ignores the end of its input.
var wrappers = map[string]string{
	"child":       `sh -c 'echo $$; exec sleep 600'; exit`,
	"own group":   `timeout 600 sh -c 'echo $$; exec sleep 600'; exit`,
	"own session": `setsid sh -c 'echo $$; exec sleep 600'; exit`,
}

func firstLine(program Program) (*Process, string, error) {
	p, err := program.Start(context.Background())
	if err != nil {
		return nil, "", err
	}
	first := ""
	err = p.Exchange(time.Minute, "", func(line []byte) (bool, error) {
		first = string(line)
		return true, nil
	})
	return p, first, err
}

// TestMain can act as a Referee that starts a wrapper and waits to be killed.
func TestMain(m *testing.M) {
	if wrapper := os.Getenv("RUN_WRAPPER"); wrapper != "" {
		p, pid, _ := firstLine(Program{Command: []string{"sh", "-c", wrapper}})
		fmt.Println(pid)
		time.Sleep(time.Minute)
		p.Stop()
		return
	}
	m.Run()
}

func wantEnded(t *testing.T, pid string) {
	t.Helper()
	if _, err := strconv.Atoi(pid); err != nil {
		t.Fatalf("the program printed %q", pid)
	}
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if stat := procFile("/proc", pid, "stat"); stat == "" || strings.Contains(stat, ") Z ") {
			return
		}
	}
	t.Errorf("process %s is still running", pid)
}

func TestAProgramBehindAWrapperDoesNotOutliveReferee(t *testing.T) {
	for name, wrapper := range wrappers {
		t.Run(name+", stopped", func(t *testing.T) {
			p, pid, err := firstLine(Program{Command: []string{"sh", "-c", wrapper}})
			if err != nil {
				t.Fatal(err)
			}
			p.Stop()
			wantEnded(t, pid)
		})
		t.Run(name+", Referee killed", func(t *testing.T) {
			referee := exec.Command(os.Args[0])
			referee.Env = append(os.Environ(), "RUN_WRAPPER="+wrapper)
			output, _ := referee.StdoutPipe()
			if err := referee.Start(); err != nil {
				t.Fatal(err)
			}
			pid, _ := bufio.NewReader(output).ReadString('\n')
			_ = referee.Process.Kill()
			_ = referee.Wait()
			wantEnded(t, strings.TrimSpace(pid))
		})
	}
}

func TestASilentProgramIsRemindedAndThenKilled(t *testing.T) {
	for _, dedicated := range []bool{false, true} {
		p, err := Program{Command: []string{"cat"}, Dedicated: dedicated}.Start(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		defer p.Stop()
		anyLine := func([]byte) (bool, error) { return true, nil }
		p.ExpectSearch(true)
		reminded, err := p.ExchangeOrRemind(time.Millisecond, "", Reminder{"hello\n", time.Minute}, anyLine)
		if !reminded || err != nil {
			t.Errorf("reminded: %t, and then %v", reminded, err)
		}
		if err := p.Exchange(20*time.Millisecond, "", anyLine); !errors.Is(err, ErrTimeout) || !p.IsAborted() {
			t.Errorf("got %v", err)
		}
	}
}

func TestAProgramIsBoundToItsProcessors(t *testing.T) {
	cpus, err := Processors()
	if err != nil {
		t.Fatal(err)
	}
	last := cpus[len(cpus)-1]
	command := []string{"sh", "-c", "grep allowed_list /proc/self/status; cat"}
	p, line, err := firstLine(Program{Command: command, CPUs: []int{last}})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Stop()
	if line != fmt.Sprint("Cpus_allowed_list:\t", last) {
		t.Errorf("got %q for processor %d", line, last)
	}
}
