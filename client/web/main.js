/** Wires the page's parts to one session. */

import { Account } from "./account.js";
import { wireControls } from "./board/controls.js";
import { showOverlay } from "./board/overlay.js";
import { runStage } from "./board/stage.js";
import { wireBuilding } from "./building.js";
import { wireGate } from "./gate.js";
import { Session } from "./link/session.js";
import { wireDock } from "./panels/dock.js";
import { showExits } from "./panels/exits.js";
import { showGauges } from "./panels/gauges.js";
import { ExploredMap } from "./panels/map.js";
import { wireMore } from "./panels/more.js";
import { Questions } from "./panels/questions.js";
import { wireQuests } from "./panels/quests.js";
import { Surroundings } from "./panels/surroundings.js";
import { Talk } from "./panels/talk.js";
import { wireScreens } from "./screens.js";
import { Speaker } from "./speaker.js";
import { wireSwitch } from "./switches.js";
import { CommandLine } from "./text/command_line.js";
import { Transcript } from "./text/transcript.js";
import { wireTouch } from "./touch.js";

const session = new Session();
const transcript = new Transcript();
const account = new Account(session);
const commandLine = new CommandLine(session, transcript, account);
const talk = new Talk(session, commandLine);
const speaker = new Speaker(session);

session.on("Rookery.Text", ({ kind }) => transcript.begin(kind));
session.on("text", (text) => transcript.write(text));
wireScreens(session, transcript);
wireGate(session);
wireTouch();

new Questions(session, commandLine);
wireMore(session, commandLine, account, talk);
showExits(session);
showGauges(session);
new ExploredMap(session);
new Surroundings(session, commandLine, talk);
wireQuests(session);
wireDock();
wireBuilding(session);

runStage(session, transcript);
showOverlay(session);
wireControls(session, commandLine);

wireSwitch("sound", (on) => speaker.setAudible(on));
const showScreenReader = wireSwitch("screen-reader", (on) => session.setScreenReader(on));
session.on("Rookery.Session", ({ screen_reader: on }) => showScreenReader(on));

session.resume();
