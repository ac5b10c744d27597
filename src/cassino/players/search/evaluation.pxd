from cassino.game cimport bits
from cassino.game.bits cimport i64
from cassino.game.engine.board cimport Board
from cassino.players.search cimport collecting

cdef i64 POINT, MATCH
cdef i64[::1] CARD_ODDS, SUIT_ODDS

cpdef i64 lead(Board board, i64 side, bint with_builds) noexcept
cpdef i64 match_bonus(Board board, i64 side) noexcept
cdef i64 _lead_in_every_line(Board board, i64 side) noexcept
cdef i64 ahead_in(Board board, i64 side, i64 among) noexcept
cdef i64 race_odds(Board board, i64 race, i64 out, i64 ahead) noexcept
cdef i64 _points_in(Board board, i64 side, i64 pile) noexcept
cdef i64 _expected_pile(Board board, i64 side) noexcept
cdef i64 majorities(Board board, i64 card_race, i64 suit_race) noexcept
