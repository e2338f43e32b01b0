------------------------------ MODULE Barrier ------------------------------
(* A barrier that a fixed group of processes passes twice: before their    *)
(* work, and before they exit.  In each round every process dials the      *)
(* coordinator, gets the list of addresses, connects to all the others,    *)
(* reports that, and waits for START.                                      *)
(*                                                                         *)
(* A message stays in `net' once it is sent, so it may arrive late, out of *)
(* order or twice.  Only a DIAL that finds nobody listening is lost.       *)
(*                                                                         *)
(* Left out: failures and deadlines, the addresses themselves, the         *)
(* handshake that makes a connection, and the questions by which a waiting *)
(* process learns who is missing.                                          *)
EXTENDS Naturals

CONSTANTS Node,        \* the processes
          First,       \* the one that also runs the coordinator
          Coordinator  \* a name for that role

ASSUME First \in Node /\ Coordinator \notin Node

Others(p) == Node \ {p}

\* Every message goes to or comes from the coordinator; `node' is the other end.
Message(type, p, r) == [type |-> type, node |-> p, round |-> r]

(* --algorithm Barrier {
  variables
    net = {},
    listening = [p \in Node |-> FALSE];

  fair process (member \in Node)
    variables
      round = 1,
      links = {};  \* whom this process has reached in this round
  {
    Listen:
      listening[self] := TRUE;
    Dial:
      either {
        net := net \cup {Message("dial", self, round)};
        goto Dial
      } or {
        await Message("ack", self, round) \in net
      };
    HearList:
      await Message("list", self, round) \in net;
      links := {};
      if (Others(self) = {}) { goto SendConnected };
    Connect:
      with (peer \in Others(self) \ links) {
        await listening[peer];
        links := links \cup {peer}
      };
      if (links # Others(self)) { goto Connect };
    SendConnected:
      net := net \cup {Message("connected", self, round)};
    HearStart:
      await Message("start", self, round) \in net;
      if (round = 2) { goto Exit };
    Work:
      round := 2;
      goto Dial;
    Exit:
      listening[self] := FALSE
  }

  fair process (coordinator = Coordinator)
    variables
      serving = 1,     \* the round that the coordinator is in
      dialled = {},
      connected = {};
  {
    Open:
      either {
        await ~listening[First];
        with (lost \in net) { net := net \ {lost} };
        goto Open
      } or {
        await listening[First]
      };
    HearDial:
      with (p \in Node) {
        await Message("dial", p, serving) \in net;
        dialled := dialled \cup {p};
        net := net \cup {Message("ack", p, serving)}
      };
      if (dialled # Node) { goto HearDial };
    SendList:
      net := net \cup {Message("list", p, serving) : p \in Node};
    HearConnected:
      with (p \in Node) {
        await Message("connected", p, serving) \in net;
        connected := connected \cup {p}
      };
      if (connected # Node) { goto HearConnected };
    SendStart:
      net := net \cup {Message("start", p, serving) : p \in Node};
      serving := serving + 1;
      dialled := {};
      connected := {};
      if (serving = 2) { goto HearDial }
  }
} *)
\* BEGIN TRANSLATION
VARIABLES net, listening, pc, round, links, serving, dialled, connected

vars == << net, listening, pc, round, links, serving, dialled, connected >>

ProcSet == (Node) \cup {Coordinator}

Init == (* Global variables *)
        /\ net = {}
        /\ listening = [p \in Node |-> FALSE]
        (* Process member *)
        /\ round = [self \in Node |-> 1]
        /\ links = [self \in Node |-> {}]
        (* Process coordinator *)
        /\ serving = 1
        /\ dialled = {}
        /\ connected = {}
        /\ pc = [self \in ProcSet |-> CASE self \in Node -> "Listen"
                                        [] self = Coordinator -> "Open"]

Listen(self) == /\ pc[self] = "Listen"
                /\ listening' = [listening EXCEPT ![self] = TRUE]
                /\ pc' = [pc EXCEPT ![self] = "Dial"]
                /\ UNCHANGED << net, round, links, serving, dialled, connected >>

Dial(self) == /\ pc[self] = "Dial"
              /\ \/ /\ net' = (net \cup {Message("dial", self, round[self])})
                    /\ pc' = [pc EXCEPT ![self] = "Dial"]
                 \/ /\ Message("ack", self, round[self]) \in net
                    /\ pc' = [pc EXCEPT ![self] = "HearList"]
                    /\ net' = net
              /\ UNCHANGED << listening, round, links, serving, dialled, 
                              connected >>

HearList(self) == /\ pc[self] = "HearList"
                  /\ Message("list", self, round[self]) \in net
                  /\ links' = [links EXCEPT ![self] = {}]
                  /\ IF Others(self) = {}
                        THEN /\ pc' = [pc EXCEPT ![self] = "SendConnected"]
                        ELSE /\ pc' = [pc EXCEPT ![self] = "Connect"]
                  /\ UNCHANGED << net, listening, round, serving, dialled, 
                                  connected >>

Connect(self) == /\ pc[self] = "Connect"
                 /\ \E peer \in Others(self) \ links[self]:
                      /\ listening[peer]
                      /\ links' = [links EXCEPT ![self] = links[self] \cup {peer}]
                 /\ IF links'[self] # Others(self)
                       THEN /\ pc' = [pc EXCEPT ![self] = "Connect"]
                       ELSE /\ pc' = [pc EXCEPT ![self] = "SendConnected"]
                 /\ UNCHANGED << net, listening, round, serving, dialled, 
                                 connected >>

SendConnected(self) == /\ pc[self] = "SendConnected"
                       /\ net' = (net \cup {Message("connected", self, round[self])})
                       /\ pc' = [pc EXCEPT ![self] = "HearStart"]
                       /\ UNCHANGED << listening, round, links, serving, 
                                       dialled, connected >>

HearStart(self) == /\ pc[self] = "HearStart"
                   /\ Message("start", self, round[self]) \in net
                   /\ IF round[self] = 2
                         THEN /\ pc' = [pc EXCEPT ![self] = "Exit"]
                         ELSE /\ pc' = [pc EXCEPT ![self] = "Work"]
                   /\ UNCHANGED << net, listening, round, links, serving, 
                                   dialled, connected >>

Work(self) == /\ pc[self] = "Work"
              /\ round' = [round EXCEPT ![self] = 2]
              /\ pc' = [pc EXCEPT ![self] = "Dial"]
              /\ UNCHANGED << net, listening, links, serving, dialled, 
                              connected >>

Exit(self) == /\ pc[self] = "Exit"
              /\ listening' = [listening EXCEPT ![self] = FALSE]
              /\ pc' = [pc EXCEPT ![self] = "Done"]
              /\ UNCHANGED << net, round, links, serving, dialled, connected >>

member(self) == Listen(self) \/ Dial(self) \/ HearList(self)
                   \/ Connect(self) \/ SendConnected(self)
                   \/ HearStart(self) \/ Work(self) \/ Exit(self)

Open == /\ pc[Coordinator] = "Open"
        /\ \/ /\ ~listening[First]
              /\ \E lost \in net:
                   net' = net \ {lost}
              /\ pc' = [pc EXCEPT ![Coordinator] = "Open"]
           \/ /\ listening[First]
              /\ pc' = [pc EXCEPT ![Coordinator] = "HearDial"]
              /\ net' = net
        /\ UNCHANGED << listening, round, links, serving, dialled, connected >>

HearDial == /\ pc[Coordinator] = "HearDial"
            /\ \E p \in Node:
                 /\ Message("dial", p, serving) \in net
                 /\ dialled' = (dialled \cup {p})
                 /\ net' = (net \cup {Message("ack", p, serving)})
            /\ IF dialled' # Node
                  THEN /\ pc' = [pc EXCEPT ![Coordinator] = "HearDial"]
                  ELSE /\ pc' = [pc EXCEPT ![Coordinator] = "SendList"]
            /\ UNCHANGED << listening, round, links, serving, connected >>

SendList == /\ pc[Coordinator] = "SendList"
            /\ net' = (net \cup {Message("list", p, serving) : p \in Node})
            /\ pc' = [pc EXCEPT ![Coordinator] = "HearConnected"]
            /\ UNCHANGED << listening, round, links, serving, dialled, 
                            connected >>

HearConnected == /\ pc[Coordinator] = "HearConnected"
                 /\ \E p \in Node:
                      /\ Message("connected", p, serving) \in net
                      /\ connected' = (connected \cup {p})
                 /\ IF connected' # Node
                       THEN /\ pc' = [pc EXCEPT ![Coordinator] = "HearConnected"]
                       ELSE /\ pc' = [pc EXCEPT ![Coordinator] = "SendStart"]
                 /\ UNCHANGED << net, listening, round, links, serving, 
                                 dialled >>

SendStart == /\ pc[Coordinator] = "SendStart"
             /\ net' = (net \cup {Message("start", p, serving) : p \in Node})
             /\ serving' = serving + 1
             /\ dialled' = {}
             /\ connected' = {}
             /\ IF serving' = 2
                   THEN /\ pc' = [pc EXCEPT ![Coordinator] = "HearDial"]
                   ELSE /\ pc' = [pc EXCEPT ![Coordinator] = "Done"]
             /\ UNCHANGED << listening, round, links >>

coordinator == Open \/ HearDial \/ SendList \/ HearConnected \/ SendStart

(* Allow infinite stuttering to prevent deadlock on termination. *)
Terminating == /\ \A self \in ProcSet: pc[self] = "Done"
               /\ UNCHANGED vars

Next == coordinator
           \/ (\E self \in Node: member(self))
           \/ Terminating

Spec == /\ Init /\ [][Next]_vars
        /\ \A self \in Node : WF_vars(member(self))
        /\ WF_vars(coordinator)

Termination == <>(\A self \in ProcSet: pc[self] = "Done")

\* END TRANSLATION

-----------------------------------------------------------------------------
TypeOK ==
    /\ \A m \in net : /\ m.type \in {"dial", "ack", "list", "connected", "start"}
                      /\ m.node \in Node
                      /\ m.round \in 1..2
    /\ \A p \in Node : round[p] \in 1..2 /\ links[p] \subseteq Others(p)
    /\ connected \subseteq dialled
    /\ dialled \subseteq Node

\* Nobody starts before the mesh is complete.
MeshBeforeWork ==
    \A p \in Node : pc[p] = "Work" => \A q \in Node : links[q] = Others(q)

\* Nobody exits before all have finished their work.
WorkBeforeExit ==
    \A p \in Node : pc[p] \in {"Exit", "Done"} => \A q \in Node : round[q] = 2

\* Nor while another may still connect to it.
NobodyLeftBehind ==
    \A p \in Node : pc[p] \in {"Exit", "Done"} =>
        \A q \in Node : pc[q] \in {"HearStart", "Exit", "Done"}

AllFinish == <>(\A p \in Node : pc[p] = "Done")
=============================================================================
