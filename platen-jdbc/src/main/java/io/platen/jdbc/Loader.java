package io.platen.jdbc;

import io.platen.Platen;
import io.platen.RecordReader;
import io.platen.jdbc.Load.Status;
import io.platen.problem.Corrections;
import io.platen.problem.Policy;
import io.platen.problem.ProblemException;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Loads files into a database, each once and in one transaction. A file is known by its content. A
 * loader holds one connection, and one thread at a time may use it.
 */
public final class Loader implements Closeable {
  private final Login login;
  private final FileLoad.Setup setup;
  private final @Nullable Corrections corrections;

  private Loader(Login login, FileLoad.Setup setup, @Nullable Corrections corrections) {
    this.corrections = corrections;
    this.login = login;
    this.setup = setup;
  }

  public static Builder of(Schema schema) {
    return new Builder(schema);
  }

  /** A loader's settings. */
  public static final class Builder {
    private final Schema schema;
    private int threads = 1;
    private @Nullable Corrections corrections;
    private @Nullable String table;
    private boolean create;
    private Policy policy = Policy.strict();

    private Builder(Schema schema) {
      this.schema = schema;
    }

    /**
     * Names the table, as {@code name} or {@code schema.name}. With several record types, each goes
     * to {@code name_type}. By default a table is named as its type.
     */
    public Builder table(@Nullable String name) {
      if (name != null && (name.isBlank() || name.endsWith("."))) {
        throw new IllegalArgumentException("the table's name is empty");
      }
      table = name;
      return this;
    }

    /** Says whether the tables that are missing are made. Default: no. */
    public Builder create(boolean missingTables) {
      create = missingTables;
      return this;
    }

    /** Says what happens when a record is bad. Each file has its own count. Default: strict. */
    public Builder policy(Policy onProblem) {
      policy = onProblem;
      return this;
    }

    /** Reads a file on this many threads, while the calling thread sends the rows. Default: 1. */
    public Builder threads(int count) {
      threads = count;
      return this;
    }

    /**
     * Applies each fix in its record's place. For a file that is already loaded, the bad records
     * that are now good are added, each once. With {@link Corrections#onlyCorrected}, a file that
     * is not loaded yet is refused.
     */
    public Builder corrections(@Nullable Corrections fixes) {
      corrections = fixes;
      return this;
    }

    /**
     * Connects, and finds or makes the tables.
     *
     * @throws IllegalArgumentException if a table is missing, or cannot hold the fields' values
     */
    public Loader connect(Login login) throws DatabaseException {
      int dot = table == null ? -1 : table.indexOf('.');
      var target = new Target(schema, table == null ? null : table.substring(dot + 1));
      String place = table == null || dot < 0 ? null : table.substring(0, dot);
      RecordReader<?> reader =
          Platen.reader(corrections == null ? schema : schema.withCorrections(corrections))
              .threads(threads);
      Connection connection;
      try {
        connection = login.connect();
      } catch (SQLException | RuntimeException e) {
        throw login.failure(e);
      }
      Loader loader = null;
      try {
        var database = new Database(connection, login.isPostgres(), place);
        var log = new LoadLog(database, target.names());
        List<@Nullable Table> tables = target.prepare(database, create, log);
        log.createTables();
        connection.commit();
        Piece empty = login.isPostgres() ? new CopyPiece(tables, 0) : new BatchPiece(tables);
        loader =
            new Loader(
                login,
                new FileLoad.Setup(schema, reader, policy, connection, log, empty),
                corrections);
        return loader;
      } catch (SQLException e) {
        throw login.failure(e);
      } finally {
        if (loader == null) {
          abandon(connection);
        }
      }
    }
  }

  /**
   * Loads a file, unless its content is loaded already. In that case the policy's handler gets the
   * problems of that load again, so that a caller which was killed loses none.
   *
   * <p>After an exception the file is either whole in the database, or not there at all.
   *
   * @throws ProblemException if the policy stops; nothing of the file is then loaded
   */
  public Load load(Source source) throws IOException {
    try (var content = new Content(source)) {
      String digest = content.digest();
      try {
        return load(content, digest, setup.log().claim(digest, content.name()));
      } catch (SQLException e) {
        throw login.failure(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("interrupted while waiting for another loader");
      } finally {
        rollBack();
      }
    }
  }

  private Load load(Content content, String digest, LoadLog.@Nullable Entry earlier)
      throws IOException, SQLException {
    String name = content.name();
    Set<Long> fixed = corrections == null ? Set.of() : corrections.of(name).keySet();
    if (earlier == null && corrections != null && corrections.isOnlyCorrected()) {
      throw new IllegalArgumentException(
          name
              + " is not loaded, so its corrected records would be alone; leave out --only-corrected");
    } else if (earlier == null) {
      return new FileLoad(setup, content, digest).whole(fixed);
    } else if (!fixed.isEmpty() && earlier.problems() > 0) {
      return new FileLoad(setup, content, digest).corrected(earlier);
    }
    var count = new AtomicLong();
    try {
      setup
          .log()
          .rejects(digest)
          .replay(name, each -> setup.policy().apply(each, count.incrementAndGet()));
    } catch (ProblemException stopped) {
      // There is no load that the policy could stop.
    }
    return new Load(name, Status.ALREADY_LOADED, 0, earlier.problems(), earlier.source());
  }

  /** Ends what was not committed. If that fails, no later file may commit it. */
  private void rollBack() {
    try {
      setup.connection().rollback();
    } catch (SQLException lost) {
      abandon(setup.connection());
    }
  }

  /** Some drivers commit when they are closed. */
  private static void abandon(Connection connection) {
    try (connection) {
      connection.rollback();
    } catch (SQLException lost) {
      // The database ends the transaction of a connection that it has lost.
    }
  }

  @Override
  public void close() {
    abandon(setup.connection());
  }
}
