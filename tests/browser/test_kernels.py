"""Kernels, forked and started as usual."""

import asyncio
import os
import select
import signal
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import zmq.asyncio
from jupyter_client.manager import AsyncKernelManager
from jupyter_client.session import Session
from playwright.sync_api import expect

from tablegames_widgets.app.kernels import NO_FORK_VARIABLE, ForkedProcess, ForkingProvisioner, OwnKernelOnly, can_fork
from tablegames_widgets.app.voila_adapter.kernel_client import WakefulChannel
from tests.browser.driving import running

DRAWS = "import random, numpy, secrets; print(random.random(), numpy.random.random(), secrets.randbits(48))"


async def draws_of_a_new_kernel():
    manager = AsyncKernelManager(kernel_spec_manager=OwnKernelOnly())
    manager.provisioner = ForkingProvisioner(kernel_id="test", kernel_spec=manager.kernel_spec, parent=manager)
    await manager.start_kernel()
    assert isinstance(manager.provisioner.process, ForkedProcess)
    client, printed = manager.client(), []
    await client.wait_for_ready(60)
    await client.execute_interactive(
        DRAWS, output_hook=lambda message: printed.append(message["content"].get("text", ""))
    )
    client.stop_channels()
    await manager.shutdown_kernel(now=True)
    return "".join(printed).split()


@pytest.mark.skipif(not can_fork(), reason="kernels are forked on Linux only")
def test_forked_kernels_share_no_random_state():
    async def two():
        return [*await draws_of_a_new_kernel(), *await draws_of_a_new_kernel()]

    try:
        assert len(set(asyncio.run(two()))) == 6
    finally:
        ForkingProvisioner.nursery.close()


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a signal")
@pytest.mark.parametrize("no_fork", ["", "1"])
def test_a_killed_kernel_disturbs_nobody_and_ctrl_c_leaves_nothing(new_tab, no_fork):
    with running(env={**os.environ, NO_FORK_VARIABLE: no_fork}) as server:
        unlucky = new_tab().open(server.address, "class")
        (kernel,) = server.kernels()
        assert ("nursery" in " ".join(kernel.cmdline())) == (can_fork() and not no_fork)
        other = new_tab().open(server.address)
        kernel.kill()
        other.panel("home").press("language:es")
        expect(other.page.get_by_role("heading", level=1)).to_contain_text("Aprende el juego")
        expect(unlucky.page.locator("[data-alarm=lost]")).to_be_visible()
        assert other.page.locator("[data-alarm]").count() == 0
        other.assert_clean()
        if not no_fork:
            with unlucky.page.expect_navigation():
                unlucky.page.get_by_role("button", name="Resume").click()
            expect(unlucky.ready().page.locator("[data-alarm]")).to_have_count(0)

        family = psutil.Process(server.process.pid).children(recursive=True)
        server.stop(signal.SIGINT)
        assert [each for each in psutil.wait_procs(family, 5)[1] if each.status() != psutil.STATUS_ZOMBIE] == []
        assert "Traceback" not in server.output
    for tab in (unlucky, other):
        tab.page.goto("about:blank")
        tab.forgive_lost_server()


async def reply_that_comes_just_before_a_send():
    session = Session()
    with zmq.Context() as context, context.socket(zmq.PAIR) as kernel:
        kernel.bind("inproc://shell")
        with zmq.asyncio.Context.shadow(context).socket(zmq.PAIR) as socket:
            socket.connect("inproc://shell")
            channel = WakefulChannel(socket, session)
            waiting = asyncio.create_task(channel.get_msg())
            await asyncio.sleep(0.05)
            session.send(kernel, "execute_reply")
            select.select([socket.fileno()], [], [], 10)
            channel.send(session.msg("comm_msg"))
            return await asyncio.wait_for(waiting, 10)


def test_sending_does_not_hide_a_reply():
    with ThreadPoolExecutor() as own_loop:  # Playwright has this thread's
        reply = own_loop.submit(asyncio.run, reply_that_comes_just_before_a_send()).result()
    assert reply["msg_type"] == "execute_reply"
