package io.platen.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A database's URL and credentials. No message or string made from it shows the password. */
public final class Login {
  /** The variable in which the command and the operator look for a password. */
  public static final String PASSWORD_VARIABLE = "PLATEN_DB_PASSWORD";

  private static final String POSTGRES = "jdbc:postgresql:";
  private static final String KEY = "(?:password|passwd|pwd|secret|token)\\d?=";

  /** As drivers take them: in a query, in a list, and before the host in two ways. */
  private static final Pattern SECRET =
      Pattern.compile(
          "(?is)[?&][\\w.-]*?"
              + (KEY + "([^&]+)|")
              + (KEY + "(\\{.*?}(?=;|$)|[^;]+)|")
              + "//[^/:@?;\\[]*:(?!\\d+[^@]*[?;][^@]*=)(.+)@|"
              + "^jdbc:oracle:\\w+:[^/@]+/(.+)@");

  private static final Pattern POSTGRES_SECRET =
      Pattern.compile("(?<=[?&])((?:ssl)?password)=([^&]*)&?");

  private final String url;
  private final @Nullable String user;
  private final @Nullable String password;

  private Login(String url, @Nullable String user, @Nullable String password) {
    this.url = url;
    this.user = user;
    this.password = password;
  }

  /** A JDBC URL, such as {@code jdbc:postgresql://localhost/bank}. */
  public static Login to(String url) {
    if (!url.startsWith("jdbc:")) {
      throw new IllegalArgumentException(
          "the URL must be one for JDBC, such as jdbc:postgresql://HOST:PORT/DATABASE");
    }
    return new Login(url, null, null);
  }

  /** Null leaves it to the URL and the driver. */
  public Login user(@Nullable String name) {
    return new Login(url, name, password);
  }

  /** Null leaves it to the URL and the driver. */
  public Login password(@Nullable String secret) {
    return new Login(url, user, secret);
  }

  /**
   * Takes the password from a variable, if that is set. PostgreSQL falls back on {@code
   * PGPASSWORD}, as its own programs do.
   */
  public Login passwordFrom(String variable) {
    String found = System.getenv(variable);
    return password(found == null && isPostgres() ? System.getenv("PGPASSWORD") : found);
  }

  /** Whether the URL itself holds a password, and so must not be stored. */
  public boolean urlHoldsPassword() {
    return SECRET.matcher(url).find();
  }

  boolean isPostgres() {
    return url.startsWith(POSTGRES);
  }

  Connection connect() throws SQLException {
    var properties = new Properties();
    if (user != null) {
      properties.setProperty("user", user);
    }
    if (password != null) {
      properties.setProperty("password", password);
    }
    return isPostgres() ? toPostgres(properties) : toAnother(properties);
  }

  /** The driver logs a URL that it cannot parse, so it gets one that holds no password. */
  private Connection toPostgres(Properties properties) throws SQLException {
    Matcher secret = POSTGRES_SECRET.matcher(url);
    while (secret.find()) {
      properties.setProperty(secret.group(1), decoded(secret.group(2)));
    }
    String bare = secret.replaceAll("");
    if (SECRET.matcher(bare).find()) {
      throw new SQLException(
          "PostgreSQL's driver takes no password in that place; put it in " + PASSWORD_VARIABLE);
    }
    properties.setProperty("ApplicationName", "platen");
    return Objects.requireNonNull(new org.postgresql.Driver().connect(bare, properties));
  }

  private Connection toAnother(Properties properties) throws SQLException {
    // DriverManager looks only once, and an engine may add its application's jars after that.
    List<Driver> drivers = new ArrayList<>(DriverManager.drivers().toList());
    ServiceLoader.load(Driver.class).forEach(drivers::add);
    for (Driver driver : drivers) {
      Connection connection = driver.acceptsURL(url) ? driver.connect(url, properties) : null;
      if (connection != null) {
        return connection;
      }
    }
    throw new SQLException(
        "no JDBC driver takes this URL; add its jar to the class path, which for the command is PLATEN_CLASSPATH");
  }

  DatabaseException failure(Exception cause) {
    String said = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    return new DatabaseException(Refusals.oneLine(hide(url) + ": " + hide(said)));
  }

  private String hide(String text) {
    List<String> secrets = new ArrayList<>();
    if (password != null && !password.isEmpty()) {
      secrets.add(password);
    }
    for (Matcher found = SECRET.matcher(url); found.find(); ) {
      for (int group = 1; group <= found.groupCount(); group++) {
        if (found.group(group) != null) {
          secrets.addAll(List.of(found.group(group), decoded(found.group(group))));
        }
      }
    }
    secrets.sort(Comparator.comparingInt(String::length).reversed());
    for (String secret : secrets) {
      text = text.replace(secret, "***");
    }
    return text;
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException barePercentSign) {
      return text;
    }
  }

  /** The URL, with {@code ***} for any password. */
  @Override
  public String toString() {
    return hide(url);
  }
}
