package raftcore

import "github.com/tracecheck/tracecheck/impl/internal/bug"

const (
	doubleVote           = "double-vote"
	voteForgotten        = "vote-forgotten"
	noUpToDateCheck      = "no-up-to-date-check"
	halfIsMajority       = "half-is-majority"
	oldVoteCounted       = "old-vote-counted"
	oldTermCommitted     = "old-term-committed"
	noPrevCheck          = "no-prev-check"
	staleAppendCuts      = "stale-append-cuts"
	lateReplyLowersMatch = "late-reply-lowers-match"
	oldReplyRaisesMatch  = "old-reply-raises-match"
	sendBeforeSave       = "send-before-save"
)

// Bugs lists the faults that can be planted in a [Simulation].
func Bugs() []bug.Bug {
	return []bug.Bug{
		{Name: doubleVote, Summary: "a node votes for two candidates in one term"},
		{Name: voteForgotten, Summary: "a restart forgets the node's vote"},
		{Name: noUpToDateCheck, Summary: "a candidate gets a vote although its log is behind"},
		{Name: halfIsMajority, Summary: "exactly half of the nodes count as a majority"},
		{Name: oldVoteCounted, Summary: "a candidate counts a vote from an older term"},
		{Name: oldTermCommitted, Summary: "a leader commits an older term's entry by counting its copies"},
		{Name: noPrevCheck, Summary: "a follower appends without checking the term of the entry before"},
		{Name: staleAppendCuts, Summary: "a late append cuts off the good entries after it"},
		{Name: lateReplyLowersMatch, Summary: "a late reply lowers matchIndex"},
		{Name: oldReplyRaisesMatch, Summary: "a reply from an older term raises matchIndex"},
		{Name: sendBeforeSave, Summary: "messages leave before the state that they promise is on disk"},
	}
}
