package membershipcore

import (
	"slices"

	"github.com/tracecheck/tracecheck/impl/internal/bug"
)

const (
	bugDeliverBeforeWelcome = "deliver-before-welcome"
	bugEarlySuccess         = "early-success"
	bugEarlyMemberList      = "early-member-list"
	bugDeliverPastGap       = "deliver-past-gap"
	bugIgnoreAccepted       = "ignore-accepted"
	bugProposeAfterQuit     = "propose-after-quit"
	bugDeliverBeforeQuit    = "deliver-before-quit"
	bugLeaveEarly           = "leave-early"
	bugResendDelivered      = "resend-delivered"
)

// Bugs lists the bugs that are planted in the algorithm.
func (a Algorithm) Bugs() []bug.Bug {
	return map[Algorithm][]bug.Bug{
		JoinInPlace: {
			{Name: bugDeliverBeforeWelcome, Summary: "a joiner delivers a message that overtook its welcome"},
			{Name: bugEarlySuccess, Summary: "a leader announces SUCCESS when exactly half of the members have voted"},
			{Name: bugEarlyMemberList, Summary: "a member changes its list as it votes for NEW_MEMBER"},
		},
		CloseGroup: {
			{Name: bugDeliverPastGap, Summary: "a member delivers an entry though it lacks an earlier one"},
			{Name: bugIgnoreAccepted, Summary: "a new leader ignores the votes that VIEW_ACCEPT reports"},
			{Name: bugProposeAfterQuit, Summary: "a leader goes on proposing after a QUIT"},
		},
		OverlappingViews: {
			{Name: bugDeliverBeforeQuit, Summary: "a member delivers in the new view before the old view's QUIT"},
			{Name: bugLeaveEarly, Summary: "a member leaves the old group once a majority has the QUIT"},
			{Name: bugResendDelivered, Summary: "a sender resends its last message in the new view, so it is delivered twice"},
		},
	}[a]
}

// firstLearned returns the earliest waiting SUCCESS that fits, due or not.
func (n *Node) firstLearned(fits func(Message) bool) (first Message, ok bool) {
	for _, m := range n.learned {
		if fits(m) && (!ok || m.Seq < first.Seq) {
			first, ok = m, true
		}
	}
	return first, ok
}

// requeueLastMessage makes the node's last delivered message outgoing again.
func (n *Node) requeueLastMessage() {
	for _, e := range slices.Backward(n.log) {
		if n.outgoing == nil && e.value.Sender == n.env.ID {
			e.value.Count++
			n.outgoing = &Message{Type: msgRequest, Group: e.group, Value: e.value}
		}
	}
}
