// The routes that the pages use, with the types of their requests and replies.
// `docs/routes.md` describes them.

/** @import * as Views from "./views.js" */

import { Client } from "./transport.js";

/** @param {object} fields Those that are empty are left out. */
function query(fields) {
  const given = Object.entries(fields).filter(([, it]) => (it ?? "") !== "");
  return new URLSearchParams(given);
}

/** @typedef {Views.SavedList & Views.ListEdit} EditedList */

/** A client that knows the routes by name. */
export class Api extends Client {
  /** @type {() => Promise<Views.Home>} */
  getHome = () => this.ask("GET", "home");

  /** @type {(request: Views.TodayRequest) => Promise<Views.Today>} */
  getToday = (request) => this.ask("POST", "today", request);

  /** @type {() => Promise<Views.Totals>} */
  getTotals = () => this.ask("GET", "history");

  /** @type {(latest: number) => Promise<Views.ProjectorHeading[]>} */
  getProjectors = (latest) =>
    this.ask("GET", `projectors?${query({ latest })}`);

  /** @type {() => Promise<Views.Network>} */
  getNetwork = () => this.ask("GET", "network");

  /** @type {(choice: Views.NetworkChoice) => Promise<Views.Network>} */
  chooseNetwork = (choice) => this.ask("PUT", "network", choice);

  /** @type {(request: Views.NewSitting) => Promise<Views.SittingView>} */
  beginSitting = (request) => this.ask("POST", "sittings", request);

  /** @type {(request: Views.NewChallenge) => Promise<Views.ChallengeLink>} */
  addChallenge = (request) => this.ask("POST", "challenges", request);

  /** @type {() => Promise<Views.ListHeading[]>} */
  getLists = () => this.ask("GET", "lists");

  /** @type {(id: string) => Promise<Views.ListView>} */
  getList = (id) => this.ask("GET", `lists/${id}`);

  /** @type {(list: EditedList) => Promise<Views.ListReceipt>} */
  addList = (list) => this.ask("POST", "lists", list);

  /** @type {(id: string, list: EditedList) => Promise<Views.ListReceipt>} */
  replaceList = (id, list) => this.ask("PUT", `lists/${id}`, list);

  /** @type {(list: Views.SavedList & Views.ListSplit) => Promise<Views.ListReceipt[]>} */
  splitList = (list) => this.ask("POST", "lists/split", list);

  /** @type {(id: string) => Promise<null>} */
  deleteList = (id) => this.ask("DELETE", `lists/${id}`);

  /** @type {(list: Views.SavedList) => Promise<Views.ListCheck>} */
  checkList = (list) => this.ask("POST", "lists/check", list);

  /** @type {(list: Views.SavedList) => Promise<Views.Suggestion[]>} */
  suggestClues = (list) => this.ask("POST", "lists/clues", list);

  /** @type {() => Promise<Views.SavedList[]>} */
  getSpellingLists = () => this.ask("GET", "spellings");

  /** @type {(file: Blob, hints: Views.ReadingHints) => Promise<Views.ListReading>} */
  readList = (file, hints) =>
    this.ask("POST", `lists/read?${query(hints)}`, file);

  /** @type {(id: string) => Promise<void>} */
  downloadList = (id) => this.download(`lists/${id}/csv`);

  /** @type {(id: string, request: Views.NewSheet & { lang: string }) => Promise<void>} */
  openWorksheet = (id, request) =>
    this.openDocument(`lists/${id}/worksheet?${query(request)}`);

  /** @type {(id: string) => Promise<void>} */
  downloadListFile = (id) => this.download(`lists/${id}/file`);

  /** @type {(file: File) => Promise<Views.FileReceipt>} */
  addListFile = (file) =>
    this.ask("POST", `lists/file?${query({ name: file.name })}`, file);

  /** @type {(id: string, choice: Views.HomeworkChoice) => Promise<Views.HomeworkOffer>} */
  offerHomework = (id, choice) =>
    this.ask("GET", `lists/${id}/homework?${query(choice)}`);

  /** @type {(id: string, choice: Views.HomeworkChoice) => Promise<Views.HomeworkOffer>} */
  sendHomework = (id, choice) =>
    this.ask("POST", `lists/${id}/homework`, choice);

  /** @type {() => Promise<Views.Sending[]>} */
  getSendings = () => this.ask("GET", "sendings");

  /** @type {(id: string, form: Views.HomeworkForm, choice: Views.HomeworkChoice) => Promise<void>} */
  downloadHomework = (id, form, choice) =>
    this.download(`lists/${id}/homework/${form}?${query(choice)}`);

  /** @type {(request: Views.HomeworkRequest) => Promise<Views.HomeworkView>} */
  playHomework = (request) => this.ask("POST", "homework", request);

  /** @type {(list: string) => Promise<Views.ShowPreview>} */
  previewShow = (list) => this.ask("GET", `lists/${list}/show`);

  /** @type {(request: Views.NewShow) => Promise<Views.ShowPlan>} */
  planShow = (request) => this.ask("POST", "shows/plan", request);

  /** @type {(typed: Views.TypedSettings) => Promise<Views.SettingsReading>} */
  readSettings = (typed) => this.ask("POST", "shows/settings", typed);

  /** @type {(latest?: number) => Promise<Views.RoomHeading[]>} */
  getRooms = (latest) => this.ask("GET", `rooms?${query({ latest })}`);

  /** @type {(request: Views.NewRoom) => Promise<Views.RoomHeading>} */
  addRoom = (request) => this.ask("POST", "rooms", request);

  /** @type {(id: string, order: Views.RoomOrder) => Promise<null>} */
  commandRoom = (id, order) => this.ask("POST", `rooms/${id}`, order);

  /** @type {(id: string) => Promise<null>} */
  deleteRoom = (id) => this.ask("DELETE", `rooms/${id}`);

  /** @type {(id: string) => Promise<Views.Invitation>} */
  getInvitation = (id) => this.ask("GET", `rooms/${id}/invitation`);

  /** @type {(id: string) => Promise<Views.ClassResults>} */
  getResults = (id) => this.ask("GET", `rooms/${id}`);

  /** @type {(id: string, by: Views.ResultsBy) => Promise<void>} */
  downloadResults = (id, by) => this.download(`rooms/${id}/csv/${by}`);

  /** @type {(request: Views.JoinRequest) => Promise<Views.Joined>} */
  joinRoom = (request) => this.ask("POST", "seats", request);

  /** @type {(id: string) => Promise<Views.RoomFacts>} */
  getSeat = (id) => this.ask("GET", `seats/${id}`);

  /** @type {(code: string) => Promise<Views.Door>} */
  getDoor = (code) => this.ask("GET", `doors/${encodeURIComponent(code)}`);

  /** @type {(request: Views.JoinRequest) => Promise<Views.ClaimState>} */
  claimSeat = (request) => this.ask("POST", "claims", request);

  /** @type {() => Promise<Views.RegisterHeading[]>} */
  getRegisters = () => this.ask("GET", "registers");

  /** @type {(request: Views.NewRegister) => Promise<Views.RegisterHeading>} */
  addRegister = (request) => this.ask("POST", "registers", request);

  /** @type {(pasted: Views.PastedNames) => Promise<Views.NamesReading>} */
  readNames = (pasted) => this.ask("POST", "registers/read", pasted);

  /** @type {(id: string) => Promise<Views.TermView>} */
  getTerm = (id) => this.ask("GET", `registers/${id}`);

  /** @type {(id: string, command: Views.RegisterCommand) => Promise<Views.TermView>} */
  changeRegister = (id, command) =>
    this.ask("POST", `registers/${id}`, command);

  /** @type {(id: string) => Promise<null>} */
  deleteRegister = (id) => this.ask("DELETE", `registers/${id}`);

  /** @type {(id: string) => Promise<void>} */
  downloadTerm = (id) => this.download(`registers/${id}/csv`);

  /** @type {(id: string) => Promise<void>} */
  downloadTermWorkbook = (id) => this.download(`registers/${id}/xlsx`);

  /** @type {(id: string, order: Views.HandInOrder) => Promise<Views.HandInView>} */
  handIn = (id, order) => this.ask("POST", `registers/${id}/results`, order);

  /** @type {(id: string, request: Views.NewRevision) => Promise<Views.ListReceipt>} */
  addRevision = (id, request) =>
    this.ask("POST", `registers/${id}/revision`, request);

  /** @type {() => Promise<void>} */
  downloadBackup = () => this.download("backup");

  /** @type {(file: Blob) => Promise<Views.RestoreReceipt>} */
  restoreBackup = (file) => this.ask("POST", "backup", file);
}
