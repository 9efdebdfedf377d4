package io.platen.apex.embedded;

import com.datatorrent.netlet.DefaultEventLoop;
import com.datatorrent.netlet.EventLoop;
import com.datatorrent.netlet.Listener.ClientListener;
import com.datatorrent.netlet.Listener.ServerListener;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** Keeps the buffer server off the network: left alone, it listens on every interface. */
record LoopbackEventLoop(DefaultEventLoop delegate) implements EventLoop {
  static final String HOST = "127.0.0.1";

  @Override
  public void start(@Nullable String host, int port, ServerListener listener) {
    delegate.start(HOST, port, listener);
  }

  @Override
  public void stop(ServerListener listener) {
    delegate.stop(listener);
  }

  @Override
  public void connect(InetSocketAddress address, ClientListener listener) {
    delegate.connect(address, listener);
  }

  @Override
  public void disconnect(ClientListener listener) {
    delegate.disconnect(listener);
  }

  @Override
  public void submit(Runnable task) {
    delegate.submit(task);
  }
}
