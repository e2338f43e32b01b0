package membershipcore

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALongerListNeedsALargerMajority(t *testing.T) {
	s := newScript(t, JoinInPlace)
	s.elect("n1", "n2")
	s.join("n1")
	s.broadcast("n1", "a", "n1")
	assert.Len(t, s.nodes["n1"].lead.open, 1, "number 2 waits until its majority is known")
	s.arrive(msgAccept, 1, "n2")
	s.arrive(msgAccepted, 1, "n1")
	assert.False(t, s.nodes["n1"].Status().Leading, "two backers are no majority of four")

	s.arrive(msgWelcome, 1, "n4")
	s.arrive(msgViewChange, 2, "n4")
	s.arrive(msgViewAccept, 0, "n1")
	s.arrive(msgAccept, 2, "n2")
	s.arrive(msgAccepted, 2, "n1")
	assert.Empty(t, s.delivered["n1"])
	s.arrive(msgAccept, 2, "n4")
	s.arrive(msgAccepted, 2, "n1")
	assert.Equal(t, []Delivery{{2, "n1", "a"}}, s.delivered["n1"])
}

func TestMembersRecoverWhatTheirLeaderJoinedTooLateToHold(t *testing.T) {
	s := newScript(t, JoinInPlace)
	s.elect("n1", "n2")
	s.broadcast("n1", "a", "n1")
	s.join("n1")
	for seq := 1; seq <= 2; seq++ {
		s.arrive(msgAccept, seq, "n2")
		s.arrive(msgAccepted, seq, "n1")
	}
	s.arrive(msgWelcome, 2, "n4")
	s.elect("n4", "n2", "n3")
	s.run(100, "n2", "n3", "n4")
	assert.Equal(t, []valueKind{kindData, kindNewMember}, s.kinds("n3"))
}

func TestMembersCatchUpWithALeaderThatTheyDoNotKnowOf(t *testing.T) {
	s := newScript(t, JoinInPlace)
	s.elect("n1", "n2")
	s.join("n1")
	s.arrive(msgAccept, 1, "n2")
	s.arrive(msgAccepted, 1, "n1")
	s.arrive(msgWelcome, 1, "n4")
	s.elect("n4", "n2", "n3")
	s.run(electionTimeout, "n2", "n3", "n4")
	assert.Equal(t, []valueKind{kindNewMember}, s.kinds("n3"))
	assert.True(t, s.nodes["n4"].Status().Leading)
}

func TestAQuitOlderThanALaterMessageIsDiscarded(t *testing.T) {
	s := newScript(t, CloseGroup)
	s.elect("n1", "n2")
	s.join("n1")
	s.elect("n2", "n3")
	s.broadcast("n2", "a", "n2")
	s.broadcast("n3", "b", "n2")
	s.arrive(msgAccept, 2, "n3")
	// Now b is chosen. Only n1 has the QUIT, and only n3 can tell of b.
	s.elect("n3", "n1")
	s.run(50, "n1", "n3", "n4")
	assert.Equal(t, []valueKind{kindNoop, kindData, kindQuit}, s.kinds("n1"))
	assert.Equal(t, []Delivery{{2, "n3", "b"}}, s.delivered["n1"])
}

func TestAMessageOlderThanAnEarlierQuitIsDroppedAndSentAgain(t *testing.T) {
	s := newScript(t, CloseGroup)
	s.elect("n1", "n2")
	s.broadcast("n1", "a", "n1")
	s.broadcast("n3", "b", "n1")
	s.elect("n2", "n3")
	s.join("n2")
	s.arrive(msgAccept, 1, "n1")
	// Now n1 has accepted the QUIT as number 1 and, in an older ballot, b as number 2.
	s.elect("n3", "n1")
	require.Len(t, s.nodes["n3"].lead.found, 2)
	assert.Len(t, s.nodes["n3"].lead.open, 1)
	s.run(50, "n1", "n3", "n4")
	assert.Equal(t, []valueKind{kindQuit, kindData, kindData}, s.kinds("n1"))
	assert.Len(t, s.delivered["n4"], 2)
}

func TestTheGapBeforeAnAnnouncedQuitIsStillFilled(t *testing.T) {
	s := newScript(t, CloseGroup)
	s.elect("n1", "n2")
	s.broadcast("n1", "a", "n1")
	s.join("n1")
	s.arrive(msgAccept, 2, "n2")
	s.arrive(msgAccepted, 2, "n1")
	s.arrive(msgSuccess, 2, "n2", "n3")
	s.run(100, "n2", "n3", "n4")
	assert.Equal(t, []valueKind{kindNoop, kindQuit}, s.kinds("n3"))
	assert.Equal(t, []string{"n1", "n2", "n3", "n4"}, s.nodes["n4"].Status().Members)
}

func TestWhatIsChosenAfterAQuitIsDeliveredOnceInTheNewView(t *testing.T) {
	s := newScript(t, OverlappingViews)
	s.elect("n1", "n2")
	s.join("n1")
	s.broadcast("n2", "a", "n1")
	for _, seq := range []int{2, 1} {
		s.arrive(msgAccept, seq, "n2")
		s.arrive(msgAccepted, seq, "n1")
		s.arrive(msgSuccess, seq, "n2")
	}
	assert.Empty(t, s.delivered["n2"])
	s.run(50, "n1", "n2", "n3", "n4")
	for id := range s.nodes {
		assert.Equal(t, []Delivery{{2, "n2", "a"}}, s.delivered[id], id)
	}
}

func TestTheOldGroupIsServedUntilEveryoneHasTheQuit(t *testing.T) {
	s := newScript(t, OverlappingViews)
	s.run(50, "n1", "n2", "n4")
	assert.Contains(t, s.nodes["n1"].promised, 0)
	assert.Contains(t, s.nodes["n1"].promised, 1)
	s.run(20, "n1", "n2", "n3", "n4")
	for id, n := range s.nodes {
		assert.NotContains(t, n.promised, 0, id)
	}
}

func TestAJoinExcludesASilentMember(t *testing.T) {
	s := newScript(t, OverlappingViews)
	s.run(suspicionAfter+10, "n1", "n2")
	s.run(50, "n1", "n2", "n4")
	assert.Equal(t, []string{"n1", "n2", "n4"}, s.nodes["n4"].Status().Members)
	assert.NotContains(t, s.nodes["n1"].promised, 0, "nobody waits for the excluded")

	s.nodes["n4"].Broadcast("a")
	s.run(50, "n1", "n2", "n3", "n4")
	assert.Len(t, s.delivered["n2"], 1)
	assert.Empty(t, s.delivered["n3"])
	assert.True(t, s.nodes["n3"].Excluded())
}

func TestAStrangerIsIgnored(t *testing.T) {
	s := newScript(t, JoinInPlace)
	s.elect("n1", "n2")
	s.loseAll()
	s.nodes["n1"].Receive("n9", Message{Type: msgJoin})
	assert.Empty(t, s.inFlight)
}
