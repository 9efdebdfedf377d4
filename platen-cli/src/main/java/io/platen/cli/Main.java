package io.platen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.platen.problem.ProblemException;
import io.platen.schema.SchemaException;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** Starts the command, and turns each kind of failure into a message and an exit status. */
@Command(
    name = "platen",
    description = "Reads and writes fixed-width and mixed-record flat files.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:All was good.",
      "1:Some data was bad.",
      "2:A wrong call, schema or file name."
    })
public final class Main {
  static final int BAD_DATA = 1;
  static final int BAD_CALL = 2;

  private static final List<Class<?>> COMMANDS =
      List.of(
          ConvertCommand.class,
          RunCommand.class,
          GuessCommand.class,
          SchemaCommand.class // One a line, in the order of the help.
          );

  private Main() {}

  public static void main(String[] args) {
    var out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    System.exit(run(new Streams(System.in, out, System.err), args));
  }

  /** Runs a command in this process, and returns its exit status. */
  public static int run(Streams streams, String... args) {
    var text = new PrintWriter(streams.out(), false, UTF_8);
    var command = new CommandLine(new Main());
    // Looking into a command takes time, so only the one that is called is added.
    List<Class<?>> called =
        COMMANDS.stream()
            .filter(c -> args.length > 0 && c.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    for (Class<?> each : called.isEmpty() ? COMMANDS : called) {
      command.addSubcommand(create(each, streams));
    }
    int status =
        command
            .setOut(text)
            .setErr(new PrintWriter(streams.err(), true, UTF_8))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler((failure, line, parsed) -> report(failure, streams))
            .execute(args);
    text.flush();
    return status;
  }

  private static Object create(Class<?> command, Streams streams) {
    try {
      return command.getDeclaredConstructor(Streams.class).newInstance(streams);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(command.getName(), e);
    }
  }

  private static int report(Exception failure, Streams streams) throws Exception {
    Exception cause =
        failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
    if (cause instanceof ProblemException) {
      streams.err().println(cause.getMessage());
      return BAD_DATA;
    } else if (cause instanceof SchemaException) {
      streams.err().println("platen: " + cause.getMessage());
      return BAD_CALL;
    } else if (cause instanceof FileSystemException file) {
      String reason =
          file instanceof NoSuchFileException
              ? "no such file or directory"
              : file instanceof AccessDeniedException ? "permission denied" : file.getReason();
      streams.complain(file.getFile() + ": " + reason);
      return BAD_CALL;
    } else if (cause instanceof IllegalArgumentException || cause instanceof IOException) {
      streams.complain(String.valueOf(cause.getMessage()));
      return cause instanceof IOException ? BAD_DATA : BAD_CALL;
    }
    throw failure;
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
