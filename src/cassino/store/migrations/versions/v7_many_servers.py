"""Finding abandoned matches, and telling every server of a change at a friends' table."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

# Only for friends, because commits that notify queue behind one another.
TRIGGERS = (
    """CREATE FUNCTION announce_move() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('cassino_tables', id) FROM matches WHERE id = NEW.match_id AND mode = 'friends';
        RETURN NULL;
    END $$""",
    """CREATE FUNCTION announce_revision() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('cassino_tables', OLD.id);
        RETURN NULL;
    END $$""",
    "CREATE TRIGGER announce_move AFTER INSERT ON moves FOR EACH ROW EXECUTE FUNCTION announce_move()",
    """CREATE TRIGGER announce_revision AFTER UPDATE OR DELETE ON matches
        FOR EACH ROW WHEN (OLD.mode = 'friends') EXECUTE FUNCTION announce_revision()""",
)


def upgrade() -> None:
    in_play = sa.text("finished_at IS NULL")
    op.create_index(
        "ix_matches_in_play", "matches", ["created_at"], sqlite_where=in_play, postgresql_where=in_play
    )
    if op.get_bind().dialect.name == "postgresql":
        for statement in TRIGGERS:
            op.execute(statement)
