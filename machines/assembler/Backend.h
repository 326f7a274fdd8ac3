#pragma once

#include "machines/assembler/Program.h"

namespace parlor::assembler {

/// The value of an expression. One that names a symbol which no pass has met yet is not `known`, and is 0.
struct Value {
    i64 number = 0;
    bool known = true;
};

/// A line, split. The front end has already given its label the current address.
struct Statement {
    /// Without its colon; may be empty.
    std::string_view label;
    /// Any run of characters but blanks and ';', in upper case.
    std::string mnemonic;
    /// Trimmed, without the comment.
    std::string_view operand;
    /// All that follows the mnemonic and its blanks, for strings with delimiters of their own.
    std::string_view rest;
};

/// What the front end does for a back end. The source is read again and again, until a pass defines every symbol as
/// the pass before it did; only that pass's words and errors count. So a back end never asks which pass it is in.
class Context {
public:
    virtual ~Context() = default;

    /// Throws BadInput if the text is not one expression. An undefined symbol is reported, and is not `known`.
    virtual Value evaluate(std::string_view expression) = 0;
    /// Defines a global label; or, if the name holds a blank, a private one that no source or symbol file can name.
    virtual void define(std::string_view name, i64 value) = 0;
    /// A symbol from this pass or, failing that, from the one before. Reports nothing.
    virtual std::optional<i64> find(std::string_view name) const = 0;

    /// Addresses have 24 bits here; a back end reports one that its CPU lacks.
    virtual u32 address() const = 0;
    virtual void setAddress(i64 address) = 0;
    virtual void emitWord(u16 word) = 0;

    /// A number that belongs to the current statement and lasts from pass to pass, 0 at first. Changing it causes
    /// another pass. Keep a size here, and let it only grow, and the passes are sure to settle.
    virtual int& memory() = 0;
    virtual void requestPass() = 0;
    /// Assembles one more line, as if it stood in the source here.
    virtual void assembleLine(std::string_view line) = 0;
    /// A file that the source names. Throws BadInput.
    virtual ByteView readFile(std::string_view name) = 0;

    virtual Place place() const = 0;
    /// Reports an error and goes on, so that the statement can keep its size. Throwing BadInput does the same, but
    /// abandons the statement.
    virtual void error(const Place& place, std::string message) = 0;
    void error(std::string message) { error(place(), std::move(message)); }
};

/// How a CPU's sources are written.
struct Syntax {
    /// Motorola's way: the first blank ends the operand, and the rest of the line is a comment. Otherwise only ';'
    /// does.
    bool blankEndsOperand = false;
    /// `.name` is a label that is local to the last global one. `name@`, local between blank lines, always works.
    bool dotLocals = true;
    /// Hexadecimal digits of a word and of an address in the listing.
    int wordDigits = 2;
    int addressDigits = 4;
};

/// All that the assembler knows of one CPU.
class Backend {
public:
    virtual ~Backend() = default;

    virtual Syntax syntax() const = 0;
    /// Takes over the name of a common directive, such as IF, ELSE or ORG. With a dot (.IF) it is still the front
    /// end's.
    virtual bool claims(std::string_view /*mnemonic*/) const { return false; }

    /// Forget the last pass.
    virtual void beginPass(Context& /*context*/) {}
    /// The source has defined a label at the current address.
    virtual void label(Context& /*context*/) {}
    /// Assembles an instruction or a directive of its own. False if it does not know the mnemonic.
    virtual bool assemble(Context& context, const Statement& statement) = 0;
    /// The end of the source: report open blocks, or emit what was put off.
    virtual void endPass(Context& /*context*/) {}
    /// Runs once, after a last pass without errors, for checks of the whole program. Reports through Context::error.
    virtual void check(Context& /*context*/, const Program& /*program*/) {}

    /// The output file for an extension (lower case, no dot). Throws BadInput.
    virtual Bytes encode(const Program& program, std::string_view extension) const = 0;
};

/// Splits an operand at the commas outside quotes and brackets, and trims each part. None if it is empty.
std::vector<std::string_view> splitOperands(std::string_view operand);
/// The contents of a string in double quotes, with \\ \" \n \r \t \0 and \xHH. Throws BadInput.
std::string parseString(std::string_view quoted);

} // namespace parlor::assembler
