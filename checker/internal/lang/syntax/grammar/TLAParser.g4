// TLA+, over the tokens that the filter has marked. One token decides every choice, so the
// generated parser never simulates the grammar and costs nothing to warm up.
parser grammar TLAParser;

options { tokenVocab = TLALexer; }

moduleFile     : DASHES module EOF;
expressionFile : expression EOF;

module : MODULE NAME DASHES (EXTENDS names)? unit* MODULE_END;
names  : NAME (COMMA NAME)*;

unit
    : DASHES module?                                                  # Separator
    | keyword=(CONSTANT | RECURSIVE) signatures                       # Declaration
    | VARIABLE names                                                  # Variables
    | LOCAL? (definition | instance)                                  # Defining
    | keyword=(ASSUME | ASSUMPTION) (HEAD NAME DEFINED_AS)? expression # Assumption
    | THEOREM (HEAD NAME DEFINED_AS)? statement proofPart*            # Theorem
    | USE facts                                                       # Use
    ;

signatures : signature (COMMA signature)*;
signature
    : name=NAME (LPAREN UNDERSCORE (COMMA UNDERSCORE)* RPAREN)?
    | name=(PREFIX | BOX) UNDERSCORE
    | UNDERSCORE (name=POSTFIX | name=(INFIX | JUNCTION | EQUALS | MEMBER | MINUS) UNDERSCORE)
    ;

definition : HEAD leftSide DEFINED_AS (expression | instance);
leftSide
    : NAME ( LPAREN signatures RPAREN
           | LBRACKET bindings RBRACKET
           | operator=POSTFIX
           | operator=(INFIX | JUNCTION | EQUALS | MEMBER | MINUS) NAME
           )?
    | operator=(PREFIX | BOX) NAME
    ;

instance     : INSTANCE NAME (WITH substitution (COMMA substitution)*)?;
substitution : name=(NAME | SYMBOL) GETS expression;

// An expression is a flat chain. Precedence is applied to it afterwards, and a form that reaches as far
// to the right as it can, such as IF or LET, is a prefix that binds less tightly than any operator.
expression  : prefix* primary suffix* (infix prefix* primary suffix*)*;
expressions : expression (COMMA expression)*;

infix
    : operator=(INFIX | JUNCTION | EQUALS | MEMBER | MINUS)
    | operator=BOX (expression | OTHER) ARROW
    ;

prefix
    : (PREFIX | BOX | MINUS)                          # Unary
    | IF expression THEN expression ELSE              # If
    | CASE expression ARROW                           # Case
    | LET letPart+ IN                                 # Let
    | (QUANTIFIER | CHOOSE) bindings COLON            # Quantifier
    | LAMBDA names COLON                              # Lambda
    | LABEL (LPAREN names RPAREN)? COLONS             # Label
    ;

letPart : definition | RECURSIVE signatures;

suffix : POSTFIX | key;
key    : DOT NAME | LBRACKET expressions RBRACKET;

primary
    : (NAME | SYMBOL | STEP_NAME) arguments? selector*
    | NUMBER | DECIMAL | DOT NUMBER | STRING
    | compound
    ;

arguments : LPAREN expressions RPAREN;
selector  : BANG (name=(NAME | SYMBOL) arguments? | name=NUMBER | arguments);

compound
    : LPAREN expression RPAREN                                        # Parentheses
    | LIST_START expression (BULLET expression)* LIST_END             # List
    | LBRACE (expressions (COLON bindings)?)? RBRACE                  # Set
    | FILTER_START binding COLON expression RBRACE                    # Filter
    | LANGLE expressions? (RANGLE | RANGLE_SUB primary)               # Tuple
    | FUNCTION_START bindings MAPS_TO expression RBRACKET             # Function
    | LBRACKET bracketed                                              # Brackets
    | FAIRNESS primary ACTION_START expression RPAREN                 # Fairness
    ;

bracketed
    : FIELD ( MAPS_TO expression (COMMA NAME MAPS_TO expression)*
            | COLON expression (COMMA NAME COLON expression)*
            ) RBRACKET
    | expression ( ARROW expression RBRACKET
                 | EXCEPT update (COMMA update)* RBRACKET
                 | RBRACKET_SUB primary
                 )
    ;

update : BANG key+ EQUALS expression;

// In `x, y \in S`, x is a binding without a set.
bindings : binding (COMMA binding)*;
binding  : (NAME | LANGLE names RANGLE) (MEMBER expression)?;

statement  : expression | sequent;
sequent    : (SEQUENT_LABEL COLONS)? ASSUME hypothesis (COMMA hypothesis)* PROVE expression;
hypothesis
    : statement
    | (NEW (CONSTANT | VARIABLE | LEVEL)? | CONSTANT | VARIABLE | LEVEL) signature (MEMBER expression)?
    ;

// A proof is flat too: the levels of its steps are checked afterwards.
proofPart
    : PROOF
    | OBVIOUS
    | BY facts
    | (DEFINING_STEP DEFINE? definition+)* STEP step
    ;

step
    : QED
    | SUFFICES? statement
    | (HAVE | PROOF_CASE) expression
    | WITNESS expressions
    | TAKE bindings
    | PICK bindings COLON expression
    | USE facts
    | instance
    ;

facts    : ONLY? (factList (DEF factList)? | DEF factList);
factList : fact (COMMA fact)*;
fact     : expression | MODULE NAME;
