package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.internal.text.Quoting;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ScopeType;

/** Starts the command. */
@Command(
    name = "platen",
    description = "Reads and writes fixed-width and mixed-record flat files.",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    sortSynopsis = false,
    footer = {
      "%nFrom an unknown file to Parquet:",
      "  platen guess --output stock.json stock.txt",
      "  platen show --schema stock.json stock.txt",
      "  platen convert --schema stock.json --output stock.parquet stock.txt"
    },
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:All was good.",
      "1:Some data was bad.",
      "2:A mistake in the arguments or the schema, or a file that cannot be used."
    })
public final class Main {
  static final int BAD_DATA = 1;
  static final int BAD_CALL = 2;

  /** In the order of the help. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          ConvertCommand.class,
          WriteCommand.class,
          ShowCommand.class,
          RunCommand.class,
          LoadCommand.class,
          CheckCommand.class,
          LedgerCommand.class,
          GuessCommand.class,
          SchemaCommand.class,
          GenerateCommand.class,
          CompletionCommand.class);

  private Main() {}

  public static void main(String[] args) {
    // No option has these types, and picocli takes a while to look for them.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
    var out = new FileOutputStream(FileDescriptor.out);
    var streams =
        new Streams(
                PipeInput.of(Path.of("/dev/stdin"), System.in),
                new BufferedOutputStream(
                    new NamedOutput(out, "standard output", Path.of("/dev/stdout"))),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Terminal.detect())
            .own();
    if (streams.terminal().movesCursor()) {
      Runtime.getRuntime().addShutdownHook(new Thread(streams.progress()::end));
    }
    System.exit(run(streams, args));
  }

  /** Runs a command in this process, and returns its exit status. */
  static int run(Streams streams, String... args) {
    CommandLine command = commandLine(streams, args.length == 0 ? "" : args[0]);
    if (args.length == 0) {
      streams.err().print(command.getUsageMessage(Ansi.OFF));
      return BAD_CALL;
    }
    int status = 0;
    try {
      // "platen help convert" is what many try first.
      status = args[0].equals("help") ? help(streams, args) : command.execute(args);
      streams.out().flush();
      return status;
    } catch (IOException e) {
      return status == 0 ? Failures.report(e, streams) : status;
    } catch (OutOfMemoryError e) {
      // Java's own default is a quarter of the machine, so a fixed figure could be less than that.
      long gigabytes = 2 * (Runtime.getRuntime().maxMemory() >> 30) + 2;
      streams.complain("out of memory; allow more, as with JAVA_OPTS=-Xmx" + gigabytes + "g");
      return BAD_CALL;
    } finally {
      streams.progress().end();
    }
  }

  private static int help(Streams streams, String... args) {
    return args.length > 1 ? run(streams, args[1], "--help") : run(streams, "--help");
  }

  /** Looking into a command takes time, so if {@code called} names one, only that is added. */
  static CommandLine commandLine(Streams streams, String called) {
    var command = new CommandLine(new Main());
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(c -> c.getAnnotation(Command.class).name().equals(called))
            .toList();
    for (Class<?> each : named.isEmpty() ? COMMANDS : named) {
      command.addSubcommand(create(each, streams));
    }
    Terminal terminal = streams.terminal();
    return command
        .setOut(new PrintWriter(streams.unguardedOut(), true, UTF_8))
        .setErr(new PrintWriter(streams.err(), true, UTF_8))
        .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .registerConverter(Charset.class, Main::charset)
        .setParameterExceptionHandler((wrong, args) -> Failures.reportCall(wrong, streams))
        .setExecutionExceptionHandler((failure, line, parsed) -> Failures.report(failure, streams));
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new CommandLine.TypeConversionException(
          "unknown charset "
              + Quoting.quote(name)
              + "; name one such as IBM037, IBM1047 or windows-1252");
    }
  }

  private static Object create(Class<?> command, Streams streams) {
    try {
      return command.getDeclaredConstructor(Streams.class).newInstance(streams);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(command.getName(), e);
    }
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "platen "
            + Objects.requireNonNullElse(
                Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
      };
    }
  }
}
