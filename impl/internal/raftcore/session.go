package raftcore

import (
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/machine"
	"github.com/tracecheck/tracecheck/impl/internal/raftcore/kv"
)

// A Session is a client's share of the protocol, and like a node has no I/O of
// its own. It sends one command at a time, again and again, until a leader answers.
type Session struct {
	Settings
	machine.Env[Message]
	name string

	target    int // the member that is thought to lead
	serial    int
	command   string // the one under way, or empty
	answer    func(kv.Result)
	countdown int // ticks until it is sent again
}

// NewSession returns the session of a client, whose name no other ever had.
func NewSession(s Settings, env machine.Env[Message], name string) *Session {
	return &Session{Settings: s, Env: env, name: name}
}

// Leader returns the member that is thought to lead.
func (s *Session) Leader() string { return s.members[s.target] }

// Begin sends c, in place of any command under way, and calls answer with its result.
func (s *Session) Begin(c kv.Command, answer func(kv.Result)) {
	s.serial++
	c.Client, c.Serial = s.name, s.serial
	s.command, s.answer = c.Encode(), answer
	s.send()
}

func (s *Session) send() {
	s.countdown = s.patience
	s.Send(s.members[s.target], Message{Type: clientRequest, From: s.ID, Command: s.command})
}

// Tick tries the next member once the last has been silent for too long.
func (s *Session) Tick() {
	if s.countdown--; s.command == "" || s.countdown > 0 {
		return
	}
	s.target = (s.target + 1) % len(s.members)
	s.send()
}

// Receive handles an answer, or a hint at who leads.
func (s *Session) Receive(from string, m Message) {
	if s.command == "" || m.Command != s.command {
		return
	}
	switch hint := slices.Index(s.members, m.Leader); {
	case m.Type == clientReply:
		s.command = ""
		s.target = max(slices.Index(s.members, from), 0)
		s.answer(m.Result)
	case from != s.members[s.target]:
		// The session has moved on from that node.
	case hint >= 0:
		// Hints cannot go round in a circle: each names the leader of a later term.
		s.target = hint
		s.send()
	default:
		s.countdown = min(s.countdown, s.heartbeat) // an election is under way
	}
}
