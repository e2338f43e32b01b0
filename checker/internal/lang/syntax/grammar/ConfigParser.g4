// A model's .cfg file. Its keywords are names to the lexer, and get their types on the way here.
parser grammar ConfigParser;

options { tokenVocab = TLALexer; }

tokens {
    ONE_NAME,  // a keyword that takes one name, such as INIT
    MANY_NAMES // a keyword that takes any number, such as INVARIANT
}

config : section* EOF;

section
    : keyword=ONE_NAME path
    | keyword=MANY_NAMES (path COMMA?)*
    | keyword=CONSTANT (setting COMMA?)*
    ;

setting : path (GETS inModule? path | (LPAREN values RPAREN)? EQUALS inModule? value);

path     : NAME (BANG NAME)*;
inModule : LBRACKET NAME RBRACKET;
values   : value (COMMA value)*;
value    : NAME | STRING | MINUS? NUMBER | LBRACE values? RBRACE;
