// The tokens of TLA+. A .cfg file is made of the same ones.
lexer grammar TLALexer;

// No text has these types. The filter between lexer and parser inserts them, or gives them to
// a token whose role shows only in its surroundings.
tokens {
    LIST_START, BULLET, LIST_END, // an aligned list: its first bullet, its others, its end
    HEAD,                         // inserted before the left side of a definition
    LABEL,                        // the name before `::`
    SEQUENT_LABEL,                // the name before `:: ASSUME`
    FIELD,                        // the first field name of a record or a set of records
    SYMBOL,                       // an operator used as a name, or a selector such as `!<<`
    FUNCTION_START,               // the `[` of `[x \in S |-> e]`
    FILTER_START,                 // the `{` of `{x \in S : p}`
    ACTION_START,                 // the `(` of `WF_v(A)`
    STEP_NAME,                    // a proof step that is cited, not begun
    DEFINING_STEP,                // a proof step that holds definitions
    PROOF_CASE                    // the CASE that begins a proof step
}

MODULE_END : '====' '='*;
DASHES     : '----' '-'*;

ASSUME     : 'ASSUME' | '[]ASSUME';
ASSUMPTION : 'ASSUMPTION' | 'AXIOM';
BY         : 'BY';
CASE       : 'CASE';
CHOOSE     : 'CHOOSE';
CONSTANT   : 'CONSTANT' 'S'?;
DEF        : 'DEF' 'S'?;
DEFINE     : 'DEFINE';
ELSE       : 'ELSE';
EXCEPT     : 'EXCEPT';
EXTENDS    : 'EXTENDS';
HAVE       : 'HAVE';
IF         : 'IF';
IN         : 'IN';
INSTANCE   : 'INSTANCE';
LAMBDA     : 'LAMBDA';
LET        : 'LET';
LEVEL      : 'STATE' | 'ACTION' 'S'? | 'TEMPORAL' 'S'?;
LOCAL      : 'LOCAL';
MODULE     : 'MODULE';
NEW        : 'NEW';
OBVIOUS    : 'OBVIOUS' | 'OMITTED';
ONLY       : 'ONLY';
OTHER      : 'OTHER';
PICK       : 'PICK';
PROOF      : 'PROOF';
PROVE      : 'PROVE' | '[]PROVE';
QED        : 'QED';
RECURSIVE  : 'RECURSIVE';
SUFFICES   : 'SUFFICES';
TAKE       : 'TAKE';
THEN       : 'THEN';
THEOREM    : 'THEOREM' | 'LEMMA' | 'PROPOSITION' | 'COROLLARY';
USE        : 'USE' | 'HIDE';
VARIABLE   : 'VARIABLE' 'S'?;
WITH       : 'WITH';
WITNESS    : 'WITNESS';

LPAREN       : '(';
RPAREN       : ')';
LBRACKET     : '[';
RBRACKET     : ']';
RBRACKET_SUB : ']_';
LBRACE       : '{';
RBRACE       : '}';
LANGLE       : '<<' | '⟨';
RANGLE       : '>>' | '⟩';
RANGLE_SUB   : '>>_' | '⟩_';
COMMA        : ',';
COLON        : ':';
COLONS       : '::' | '∷';
DOT          : '.';
BANG         : '!';
BANGS        : '!!!'; // `I!!!(a, b)`: split into `!` and the operator `!!`
UNDERSCORE   : '_';
DEFINED_AS   : '==' | '≜';
ARROW        : '->' | '→';
GETS         : '<-' | '←';
MAPS_TO      : '|->' | '↦';
QUANTIFIER   : '\\' ('A' | 'E' | 'AA' | 'EE' | 'forall' | 'exists') | [∀∃];

// Operators that also serve as punctuation.
JUNCTION : '/\\' | '\\/' | [∧∨];
BOX      : '[]' | '□';
EQUALS   : '=';
MEMBER   : '\\in' | '∈';
MINUS    : '-';

PREFIX  : '~' | '\\lnot' | '\\neg' | '<>' | '-.' | [¬◇] | 'DOMAIN' | 'ENABLED' | 'SUBSET' | 'UNCHANGED' | 'UNION';
POSTFIX : '\'' | '^' [+*#] | '⁺';
INFIX
    : [#$%&*+/<>^|\\]
    | '!!' | '##' | '$$' | '%%' | '&&' | '**' | '++' | '--' | '//' | '??' | '@@' | '^^' | '||'
    | '(' ([-+./] | '\\X') ')'
    | '-+->' | '-|' | '..' | '...' | '/=' | '::=' | ':' [=>] | '<' [:=] | '<=>' | '=' [<>|] | '>=' | '|' [-=] | '~>'
    | '\\' InfixWord
    | [≡⇔≠≤≥×∩∪∘⊕⊖⊙⊘⊗≈≔≍◯⩴●⋅≅÷≐‥…‼≫⇒⫤↝⇝≪⊣∉⇸≺⪯∝⁇⊨⊢∼≃⊓⊔⊏⊑⊐⊒⋆⊂⊆≻⪰⊃⊇⊎‖≀]
    ;

fragment InfixWord
    : 'X' | 'approx' | 'asymp' | 'bigcirc' | 'bullet' | 'cap' | 'cdot' | 'circ' | 'cong' | 'cup' | 'div' | 'doteq'
    | 'equiv' | 'geq' | 'gg' | 'intersect' | 'land' | 'leq' | 'll' | 'lor' | 'notin'
    | 'o' ('dot' | 'minus' | 'plus' | 'slash' | 'times')? | 'propto' | 'sim' 'eq'? | 'sqcap' | 'sqcup' | 'star'
    | ('prec' | 'succ' | 'sq'? 'su' [bp] 'set') 'eq'? | 'times' | 'union' | 'uplus' | 'wr'
    ;

STEP     : '<' ([0-9]+ | [+*]) '>' (NameCharacter+ | [-*])? '.'*;
NUMBER   : [0-9]+ | '\\' ([bB] [01]+ | [oO] [0-7]+ | [hH] [0-9a-fA-F]+);
DECIMAL  : [0-9]+ '.' [0-9]+;
STRING   : OpenString '"';
FAIRNESS : [WS] 'F_' NameCharacter*; // split after the underscore
NAME     : [0-9_]* [a-zA-Z] NameCharacter* | [@ℕℤℝ];

fragment NameCharacter : [a-zA-Z0-9_];
fragment OpenString    : '"' (~["\\\r\n] | '\\' ~[\r\n])*;

SPACE           : [ \t\r\n\f]+ -> skip;
LINE_COMMENT    : '\\*' ~[\r\n]* -> skip;
COMMENT_START   : '(*' -> pushMode(COMMENT);
UNCLOSED_STRING : OpenString;
STRAY           : .;

mode COMMENT;

INNER_COMMENT : '(*' -> type(COMMENT_START), pushMode(COMMENT);
COMMENT_END   : '*'+ ')' -> popMode;
COMMENT_TEXT  : (~[(*]+ | '*'+ | '(') -> skip;
