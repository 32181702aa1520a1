"""Create the tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

IS_ROOT = sa.text("holder <> '' AND holder NOT LIKE '%#%'")
ROOTS_ONLY = {"sqlite_where": IS_ROOT, "postgresql_where": IS_ROOT}


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.Column("key_digest", sa.Text(), server_default="", nullable=False),
        sa.Column("key_expires", sa.Double(), server_default="0", nullable=False),
        sa.Column("role", sa.Text(), server_default="player", nullable=False),
        sa.Column("addresses", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_accounts"),
    )
    op.create_index("ix_accounts_holder", "accounts", ["holder"])
    op.create_index("ix_accounts_roots", "accounts", ["id"], **ROOTS_ONLY)

    op.create_table(
        "alerts",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("goal", sa.Text(), server_default="", nullable=False),
        sa.Column("searches", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("doubtful", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("trail", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_alerts"),
    )
    op.create_index("ix_alerts_holder", "alerts", ["holder"])
    op.create_index("ix_alerts_roots", "alerts", ["id"], **ROOTS_ONLY)

    op.create_table(
        "attempts",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("skill", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("tool", sa.Text(), server_default="", nullable=False),
        sa.Column("order", sa.Text(), nullable=False),
        sa.Column("stages", sa.BigInteger(), nullable=False),
        sa.Column("rolls", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("against", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("points", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("rival", sa.Text(), server_default="", nullable=False),
        sa.Column("pressing", sa.Boolean(), nullable=True),
        sa.Column("level", sa.BigInteger(), nullable=True),
        sa.Column("marked_at", sa.BigInteger(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_attempts"),
    )
    op.create_index("ix_attempts_holder", "attempts", ["holder"])
    op.create_index("ix_attempts_roots", "attempts", ["id"], **ROOTS_ONLY)

    op.create_table(
        "audit_entries",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_audit_entries"),
    )
    op.create_index("ix_audit_entries_holder", "audit_entries", ["holder"])
    op.create_index("ix_audit_entries_roots", "audit_entries", ["id"], **ROOTS_ONLY)

    op.create_table(
        "channel_lines",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("staff", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_channel_lines"),
    )
    op.create_index("ix_channel_lines_holder", "channel_lines", ["holder"])
    op.create_index("ix_channel_lines_roots", "channel_lines", ["id"], **ROOTS_ONLY)

    op.create_table(
        "characters",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("fatigue", sa.Double(), server_default="0", nullable=False),
        sa.Column("fatigue_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("resting", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("stance", sa.Text(), server_default="steady", nullable=False),
        sa.Column("defence", sa.Text(), nullable=True),
        sa.Column("cover", sa.BigInteger(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("strength", sa.BigInteger(), nullable=False),
        sa.Column("constitution", sa.BigInteger(), nullable=False),
        sa.Column("speed", sa.BigInteger(), nullable=False),
        sa.Column("dexterity", sa.BigInteger(), nullable=False),
        sa.Column("intelligence", sa.BigInteger(), nullable=False),
        sa.Column("power", sa.BigInteger(), nullable=False),
        sa.Column("charisma", sa.BigInteger(), nullable=False),
        sa.Column("willpower", sa.BigInteger(), nullable=False),
        sa.Column("perception", sa.BigInteger(), nullable=False),
        sa.Column("background", sa.Text(), nullable=False),
        sa.Column("apprenticeship", sa.Text(), nullable=False),
        sa.Column("skills", sa.JSON(none_as_null=True), server_default="{}", nullable=False),
        sa.Column("coins", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("last_room", sa.Text(), server_default="", nullable=False),
        sa.Column("renamings", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("left_at", sa.Double(), nullable=True),
        sa.Column("gone_at", sa.Double(), nullable=True),
        sa.Column("party", sa.Text(), server_default="", nullable=False),
        sa.Column("aliases", sa.JSON(none_as_null=True), server_default="{}", nullable=False),
        sa.Column("orders", sa.Text(), server_default="ask", nullable=False),
        sa.Column("silence", sa.Double(), nullable=True),
        sa.Column("colour", sa.Boolean(), nullable=True),
        sa.Column("width", sa.BigInteger(), nullable=True),
        sa.Column("reader_choice", sa.Boolean(), nullable=True),
        sa.Column("brief", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("pace", sa.Double(), nullable=True),
        sa.Column("fight_orders", sa.Text(), server_default="sparing", nullable=False),
        sa.Column("refuge", sa.Text(), server_default="", nullable=False),
        sa.Column("page", sa.BigInteger(), nullable=True),
        sa.Column("prompt", sa.Text(), server_default="", nullable=False),
        sa.Column("description", sa.Text(), server_default="", nullable=False),
        sa.Column(
            "channels",
            sa.JSON(none_as_null=True),
            server_default='["newbie","staff"]',
            nullable=False,
        ),
        sa.Column("ignoring", sa.JSON(none_as_null=True), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_characters"),
    )
    op.create_index("ix_characters_holder", "characters", ["holder"])
    op.create_index("ix_characters_roots", "characters", ["id"], **ROOTS_ONLY)

    op.create_table(
        "deadlines",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_deadlines"),
    )
    op.create_index("ix_deadlines_holder", "deadlines", ["holder"])
    op.create_index("ix_deadlines_roots", "deadlines", ["id"], **ROOTS_ONLY)

    op.create_table(
        "drafts",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("to", sa.Text(), server_default="", nullable=False),
        sa.Column("to_name", sa.Text(), server_default="", nullable=False),
        sa.Column("lines", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_drafts"),
    )
    op.create_index("ix_drafts_holder", "drafts", ["holder"])
    op.create_index("ix_drafts_roots", "drafts", ["id"], **ROOTS_ONLY)

    op.create_table(
        "fighters",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("fight_id", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), server_default="", nullable=False),
        sa.Column("act", sa.Text(), server_default="strike", nullable=False),
        sa.Column("way", sa.Text(), server_default="", nullable=False),
        sa.Column("tries", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("order", sa.Text(), server_default="", nullable=False),
        sa.Column("ready", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("shown", sa.Text(), server_default="steady", nullable=False),
        sa.Column("kept", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("momentum", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("burning", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("staggered", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("met", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("ambush", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("aloof", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("called", sa.Boolean(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_fighters"),
    )
    op.create_index("ix_fighters_holder", "fighters", ["holder"])
    op.create_index("ix_fighters_roots", "fighters", ["id"], **ROOTS_ONLY)

    op.create_table(
        "fights",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("members", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("duel", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("sized_up", sa.Boolean(), server_default="1", nullable=False),
        sa.Column("fought", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("queue", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("under_way", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("since", sa.Double(), server_default="0", nullable=False),
        sa.Column("earliest", sa.Double(), server_default="0", nullable=False),
        sa.Column("suspended", sa.Boolean(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_fights"),
    )
    op.create_index("ix_fights_holder", "fights", ["holder"])
    op.create_index("ix_fights_roots", "fights", ["id"], **ROOTS_ONLY)

    op.create_table(
        "flags",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_flags"),
    )
    op.create_index("ix_flags_holder", "flags", ["holder"])
    op.create_index("ix_flags_roots", "flags", ["id"], **ROOTS_ONLY)

    op.create_table(
        "former_ids",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("now", sa.JSON(none_as_null=True), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_former_ids"),
    )
    op.create_index("ix_former_ids_holder", "former_ids", ["holder"])
    op.create_index("ix_former_ids_roots", "former_ids", ["id"], **ROOTS_ONLY)

    op.create_table(
        "former_tracks",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("rank", sa.Text(), nullable=True),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("value", sa.Double(), server_default="0", nullable=False),
        sa.Column("moved_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("done", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=True),
        sa.Column("shared", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("sources", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("reached", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("misses", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("stalled", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("lost", sa.Double(), server_default="0", nullable=False),
        sa.Column("abandoned", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("part", sa.Text(), server_default="", nullable=False),
        sa.Column("origin", sa.Text(), server_default="", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_former_tracks"),
    )
    op.create_index("ix_former_tracks_holder", "former_tracks", ["holder"])
    op.create_index("ix_former_tracks_roots", "former_tracks", ["id"], **ROOTS_ONLY)

    op.create_table(
        "haunts",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("tries", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("until", sa.Double(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_haunts"),
    )
    op.create_index("ix_haunts_holder", "haunts", ["holder"])
    op.create_index("ix_haunts_roots", "haunts", ["id"], **ROOTS_ONLY)

    op.create_table(
        "headlines",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("tracks", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_headlines"),
    )
    op.create_index("ix_headlines_holder", "headlines", ["holder"])
    op.create_index("ix_headlines_roots", "headlines", ["id"], **ROOTS_ONLY)

    op.create_table(
        "items",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("quality", sa.Text(), nullable=True),
        sa.Column("arrived", sa.Double(), server_default="0", nullable=False),
        sa.Column("placed", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("die", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("handled", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("issued", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("coins", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("lit", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("readied_by", sa.Text(), server_default="", nullable=False),
        sa.Column("maker", sa.Text(), server_default="", nullable=False),
        sa.Column("maker_id", sa.Text(), server_default="", nullable=False),
        sa.Column("title", sa.Text(), server_default="", nullable=False),
        sa.Column("stamp", sa.Text(), server_default="", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_items"),
    )
    op.create_index("ix_items_holder", "items", ["holder"])
    op.create_index("ix_items_roots", "items", ["id"], **ROOTS_ONLY)

    op.create_table(
        "letters",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("staff", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("read", sa.Boolean(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_letters"),
    )
    op.create_index("ix_letters_holder", "letters", ["holder"])
    op.create_index("ix_letters_roots", "letters", ["id"], **ROOTS_ONLY)

    op.create_table(
        "lockers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_lockers"),
    )
    op.create_index("ix_lockers_holder", "lockers", ["holder"])
    op.create_index("ix_lockers_roots", "lockers", ["id"], **ROOTS_ONLY)

    op.create_table(
        "locks",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("closed", sa.Boolean(), server_default="1", nullable=False),
        sa.Column("locked", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("scratched", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("jammed_until", sa.Double(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_locks"),
    )
    op.create_index("ix_locks_holder", "locks", ["holder"])
    op.create_index("ix_locks_roots", "locks", ["id"], **ROOTS_ONLY)

    op.create_table(
        "news",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_news"),
    )
    op.create_index("ix_news_holder", "news", ["holder"])
    op.create_index("ix_news_roots", "news", ["id"], **ROOTS_ONLY)

    op.create_table(
        "notices",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("staff", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_notices"),
    )
    op.create_index("ix_notices_holder", "notices", ["holder"])
    op.create_index("ix_notices_roots", "notices", ["id"], **ROOTS_ONLY)

    op.create_table(
        "npcs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("fatigue", sa.Double(), server_default="0", nullable=False),
        sa.Column("fatigue_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("resting", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("stance", sa.Text(), server_default="steady", nullable=False),
        sa.Column("defence", sa.Text(), nullable=True),
        sa.Column("cover", sa.BigInteger(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_npcs"),
    )
    op.create_index("ix_npcs_holder", "npcs", ["holder"])
    op.create_index("ix_npcs_roots", "npcs", ["id"], **ROOTS_ONLY)

    op.create_table(
        "offers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("partner", sa.Text(), nullable=False),
        sa.Column("items", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("coins", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("shown", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("agreed", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("lessened_at", sa.Double(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_offers"),
    )
    op.create_index("ix_offers_holder", "offers", ["holder"])
    op.create_index("ix_offers_roots", "offers", ["id"], **ROOTS_ONLY)

    op.create_table(
        "overtures",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("sender", sa.Text(), nullable=False),
        sa.Column("inviting", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_overtures"),
    )
    op.create_index("ix_overtures_holder", "overtures", ["holder"])
    op.create_index("ix_overtures_roots", "overtures", ["id"], **ROOTS_ONLY)

    op.create_table(
        "parties",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("members", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("names", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_parties"),
    )
    op.create_index("ix_parties_holder", "parties", ["holder"])
    op.create_index("ix_parties_roots", "parties", ["id"], **ROOTS_ONLY)

    op.create_table(
        "patches",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("herb", sa.Text(), nullable=False),
        sa.Column("picked", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("picked_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("damaged", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("damaged_at", sa.Double(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_patches"),
    )
    op.create_index("ix_patches_holder", "patches", ["holder"])
    op.create_index("ix_patches_roots", "patches", ["id"], **ROOTS_ONLY)

    op.create_table(
        "practice",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("skill", sa.Text(), nullable=False),
        sa.Column("marked", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("rolled_at", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_practice"),
    )
    op.create_index("ix_practice_holder", "practice", ["holder"])
    op.create_index("ix_practice_roots", "practice", ["id"], **ROOTS_ONLY)

    op.create_table(
        "regards",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("observer", sa.Text(), nullable=False),
        sa.Column("points", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("tier", sa.Text(), server_default="ghost", nullable=False),
        sa.Column("rolled_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("checks", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("next_check", sa.Double(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_regards"),
    )
    op.create_index("ix_regards_holder", "regards", ["holder"])
    op.create_index("ix_regards_roots", "regards", ["id"], **ROOTS_ONLY)

    op.create_table(
        "renamings",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("moves", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_renamings"),
    )
    op.create_index("ix_renamings_holder", "renamings", ["holder"])
    op.create_index("ix_renamings_roots", "renamings", ["id"], **ROOTS_ONLY)

    op.create_table(
        "reports",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("staff", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("accused", sa.Text(), server_default="", nullable=False),
        sa.Column("accused_name", sa.Text(), server_default="", nullable=False),
        sa.Column("evidence", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("closed_by", sa.Text(), server_default="", nullable=False),
        sa.Column("outcome", sa.Text(), server_default="", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_reports"),
    )
    op.create_index("ix_reports_holder", "reports", ["holder"])
    op.create_index("ix_reports_roots", "reports", ["id"], **ROOTS_ONLY)

    op.create_table(
        "rounds",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("leg", sa.BigInteger(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_rounds"),
    )
    op.create_index("ix_rounds_holder", "rounds", ["holder"])
    op.create_index("ix_rounds_roots", "rounds", ["id"], **ROOTS_ONLY)

    op.create_table(
        "sanctions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("until", sa.Double(), nullable=True),
        sa.Column("reason", sa.Text(), server_default="", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_sanctions"),
    )
    op.create_index("ix_sanctions_holder", "sanctions", ["holder"])
    op.create_index("ix_sanctions_roots", "sanctions", ["id"], **ROOTS_ONLY)

    op.create_table(
        "serials",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("last", sa.BigInteger(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_serials"),
    )
    op.create_index("ix_serials_holder", "serials", ["holder"])
    op.create_index("ix_serials_roots", "serials", ["id"], **ROOTS_ONLY)

    op.create_table(
        "shops",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("levels", sa.JSON(none_as_null=True), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_shops"),
    )
    op.create_index("ix_shops_holder", "shops", ["holder"])
    op.create_index("ix_shops_roots", "shops", ["id"], **ROOTS_ONLY)

    op.create_table(
        "stocks",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("count", sa.BigInteger(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_stocks"),
    )
    op.create_index("ix_stocks_holder", "stocks", ["holder"])
    op.create_index("ix_stocks_roots", "stocks", ["id"], **ROOTS_ONLY)

    op.create_table(
        "tallies",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("totals", sa.JSON(none_as_null=True), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tallies"),
    )
    op.create_index("ix_tallies_holder", "tallies", ["holder"])
    op.create_index("ix_tallies_roots", "tallies", ["id"], **ROOTS_ONLY)

    op.create_table(
        "tells",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("staff", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("to", sa.Text(), nullable=False),
        sa.Column("to_name", sa.Text(), nullable=False),
        sa.Column("seen", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tells"),
    )
    op.create_index("ix_tells_holder", "tells", ["holder"])
    op.create_index("ix_tells_roots", "tells", ["id"], **ROOTS_ONLY)

    op.create_table(
        "tracks",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("rank", sa.Text(), nullable=True),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("value", sa.Double(), server_default="0", nullable=False),
        sa.Column("moved_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("done", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=True),
        sa.Column("shared", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("sources", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("reached", sa.JSON(none_as_null=True), server_default="[]", nullable=False),
        sa.Column("misses", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("stalled", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("lost", sa.Double(), server_default="0", nullable=False),
        sa.Column("abandoned", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("part", sa.Text(), server_default="", nullable=False),
        sa.Column("origin", sa.Text(), server_default="", nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tracks"),
    )
    op.create_index("ix_tracks_holder", "tracks", ["holder"])
    op.create_index("ix_tracks_roots", "tracks", ["id"], **ROOTS_ONLY)

    op.create_table(
        "visits",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("rooms", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_visits"),
    )
    op.create_index("ix_visits_holder", "visits", ["holder"])
    op.create_index("ix_visits_roots", "visits", ["id"], **ROOTS_ONLY)

    op.create_table(
        "weighings",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("track", sa.Text(), nullable=False),
        sa.Column("progress", sa.Double(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_weighings"),
    )
    op.create_index("ix_weighings_holder", "weighings", ["holder"])
    op.create_index("ix_weighings_roots", "weighings", ["id"], **ROOTS_ONLY)

    op.create_table(
        "works",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("makes", sa.Text(), nullable=False),
        sa.Column("count", sa.BigInteger(), nullable=False),
        sa.Column("materials", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("bonus", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_works"),
    )
    op.create_index("ix_works_holder", "works", ["holder"])
    op.create_index("ix_works_roots", "works", ["id"], **ROOTS_ONLY)
