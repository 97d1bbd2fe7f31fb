package dev.umpire.platform.backup;

import java.sql.SQLException;
import java.util.List;

/** What the session's schema holds, apart from that which belongs to an extension. */
record Catalogue(Session session) {
    /** The statements that take a foreign key or a trigger out of the way, and put it back. */
    record Obstacle(String remove, String replace) {}

    private static final String RELATIONS = """
            select c.oid, relname, relkind from pg_class c join pg_namespace n on n.oid = relnamespace
            where nspname = current_schema()
              and not exists (select from pg_depend where classid = c.tableoid and objid = c.oid and deptype = 'e')""";

    List<String> tables() throws SQLException {
        return relations("r");
    }

    List<String> sequences() throws SQLException {
        return relations("S");
    }

    /** Tables, views and sequences of every kind. */
    List<String> everything() throws SQLException {
        return relations("rpfvmS");
    }

    private List<String> relations(String kinds) throws SQLException {
        return session.query(
                "select relname from (" + RELATIONS + ") r where strpos(?, relkind::text) > 0 order by relname",
                row -> row.getString(1),
                kinds);
    }

    /** Returns the table's columns, except generated ones. */
    List<String> columnsOf(String table) throws SQLException {
        return session.query("""
                select attname from pg_attribute
                where attrelid = ?::regclass and attnum > 0 and not attisdropped and attgenerated = ''
                order by attnum""", row -> row.getString(1), Session.quoted(table));
    }

    /** A load must suspend foreign keys, which form cycles, and triggers, which add rows. This needs no superuser. */
    List<Obstacle> obstacles() throws SQLException {
        return session.query(
                "with own as (" + RELATIONS + ")" + """
                select format('alter table %I drop constraint %I', relname, conname),
                       format('alter table %I add constraint %I %s', relname, conname, pg_get_constraintdef(k.oid))
                from own join pg_constraint k on conrelid = own.oid where contype = 'f' and conparentid = 0
                union all
                select format('alter table %I disable trigger %I', relname, tgname),
                       format('alter table %I enable trigger %I', relname, tgname)
                from own join pg_trigger on tgrelid = own.oid where not tgisinternal and tgenabled = 'O'""", row -> new Obstacle(row.getString(1), row.getString(2)));
    }
}
