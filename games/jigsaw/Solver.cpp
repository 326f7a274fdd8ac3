#include "games/jigsaw/Solver.h"

#include <algorithm>

namespace parlor::jigsaw {
namespace {

constexpr u8 unreached = 0xFF;
constexpr std::size_t arrangements = 362'880;

/// A board's place among all arrangements.
std::size_t rankOf(const Board& board) {
    std::size_t rank = 0;
    for (std::size_t place = 0; place < board.size(); ++place) {
        rank *= board.size() - place;
        for (std::size_t later = place + 1; later < board.size(); ++later)
            rank += board[later] < board[place] ? 1 : 0;
    }
    return rank;
}

/// Every board's distance, found by going outward from the goal.
const Bytes& distances() {
    static const Bytes table = [] {
        Bytes found(arrangements, unreached);
        found[rankOf(goal)] = 0;
        std::vector<Board> edge{goal};
        for (u8 distance = 1; !edge.empty(); ++distance) {
            std::vector<Board> next;
            for (const Board& board : edge) {
                for (const Move move : allMoves) {
                    const auto neighbour = moved(board, move);
                    if (u8& known = found[rankOf(neighbour.value_or(board))]; known == unreached) {
                        known = distance;
                        next.push_back(*neighbour);
                    }
                }
            }
            edge.swap(next);
        }
        return found;
    }();
    return table;
}

} // namespace

std::optional<Board> moved(Board board, Move move) {
    const int hole = static_cast<int>(std::ranges::find(board, gap) - board.begin());
    const int row = hole / 3 + (move == Move::Up ? 1 : 0) - (move == Move::Down ? 1 : 0);
    const int column = hole % 3 + (move == Move::Left ? 1 : 0) - (move == Move::Right ? 1 : 0);
    if (row < 0 || row > 2 || column < 0 || column > 2)
        return {};
    const int piece = row * 3 + column;
    std::iter_swap(board.begin() + hole, board.begin() + piece);
    return board;
}

std::optional<int> movesLeft(const Board& board) {
    const u8 distance = distances()[rankOf(board)];
    return distance == unreached ? std::nullopt : std::optional<int>(distance);
}

std::optional<Move> bestMove(const Board& board) {
    for (const Move move : allMoves) {
        const auto next = moved(board, move);
        if (next && movesLeft(*next) < movesLeft(board))
            return move;
    }
    return {};
}

Board dealtBy(u32 millionths) {
    constexpr u32 whole = 1'000'000;
    auto draw = [fraction = millionths % whole](u32 count) mutable {
        const u32 product = fraction * count;
        fraction = product % whole;
        return product / whole;
    };
    const u32 hole = draw(9);
    Board board = goal;
    for (u32 place = 8; place-- > 0;) {
        if (const u32 other = draw(place + 1); other != place) {
            std::swap(board[place], board[other]);
            std::swap(board[0], board[1]);
        }
    }
    std::rotate(board.begin() + hole, board.end() - 1, board.end());
    return board;
}

} // namespace parlor::jigsaw
