// The routes that the pages use, with the types of their requests and replies.
// `docs/routes.md` describes them.

/** @import * as Views from "./views.js" */

import { ask, download, openDocument } from "./transport.js";

/** @param {object} fields Those that are empty are left out. */
function query(fields) {
  const given = Object.entries(fields).filter(([, it]) => (it ?? "") !== "");
  return new URLSearchParams(given);
}

/** @type {() => Promise<Views.Home>} */
export const getHome = () => ask("GET", "home");

/** @type {() => Promise<Views.Totals>} */
export const getTotals = () => ask("GET", "history");

/** @type {() => Promise<Views.ProjectorHeading[]>} */
export const getProjectors = () => ask("GET", "projectors");

/** @type {() => Promise<Views.Network>} */
export const getNetwork = () => ask("GET", "network");

/** @type {(choice: Views.NetworkChoice) => Promise<Views.Network>} */
export const chooseNetwork = (choice) => ask("PUT", "network", choice);

/** @type {(request: Views.NewSitting) => Promise<Views.SittingView>} */
export const beginSitting = (request) => ask("POST", "sittings", request);

/** @type {(request: Views.NewChallenge) => Promise<Views.ChallengeLink>} */
export const addChallenge = (request) => ask("POST", "challenges", request);

/** @type {() => Promise<Views.ListHeading[]>} */
export const getLists = () => ask("GET", "lists");

/** @type {(id: string) => Promise<Views.ListView>} */
export const getList = (id) => ask("GET", `lists/${id}`);

/** @typedef {Views.SavedList & Views.ListEdit} EditedList */

/** @type {(list: EditedList) => Promise<Views.ListReceipt>} */
export const addList = (list) => ask("POST", "lists", list);

/** @type {(id: string, list: EditedList) => Promise<Views.ListReceipt>} */
export const replaceList = (id, list) => ask("PUT", `lists/${id}`, list);

/** @type {(list: Views.SavedList) => Promise<Views.ListReceipt[]>} */
export const splitList = (list) => ask("POST", "lists/split", list);

/** @type {(id: string) => Promise<null>} */
export const deleteList = (id) => ask("DELETE", `lists/${id}`);

/** @type {(list: Views.SavedList) => Promise<Views.ListCheck>} */
export const checkList = (list) => ask("POST", "lists/check", list);

/** @type {(list: Views.SavedList) => Promise<Views.Suggestion[]>} */
export const suggestClues = (list) => ask("POST", "lists/clues", list);

/** @type {(file: Blob, hints: Views.ReadingHints) => Promise<Views.ListReading>} */
export const readList = (file, hints) =>
  ask("POST", `lists/read?${query(hints)}`, file);

/** @type {(id: string) => Promise<void>} */
export const downloadList = (id) => download(`lists/${id}/csv`);

/** @type {(id: string, request: Views.NewSheet & { lang: string }) => Promise<void>} */
export const openWorksheet = (id, request) =>
  openDocument(`lists/${id}/worksheet?${query(request)}`);

/** @type {(id: string) => Promise<void>} */
export const downloadListFile = (id) => download(`lists/${id}/file`);

/** @type {(file: Blob) => Promise<Views.ListReceipt>} */
export const addListFile = (file) => ask("POST", "lists/file", file);

/** @type {(id: string, where: Views.HomeworkAddress) => Promise<Views.HomeworkOffer>} */
export const offerHomework = (id, where) =>
  ask("GET", `lists/${id}/homework?${query(where)}`);

/** @type {(id: string, form: Views.HomeworkForm) => Promise<void>} */
export const downloadHomework = (id, form) =>
  download(`lists/${id}/homework/${form}`);

/** @type {(request: Views.HomeworkRequest) => Promise<Views.HomeworkView>} */
export const playHomework = (request) => ask("POST", "homework", request);

/** @type {(list: string) => Promise<Views.ShowPreview>} */
export const previewShow = (list) => ask("GET", `lists/${list}/show`);

/** @type {(request: Views.NewShow) => Promise<Views.ShowPlan>} */
export const planShow = (request) => ask("POST", "shows/plan", request);

/** @type {(typed: Views.TypedSettings) => Promise<Views.SettingsReading>} */
export const readSettings = (typed) => ask("POST", "shows/settings", typed);

/** @type {(latest?: number) => Promise<Views.RoomHeading[]>} */
export const getRooms = (latest) => ask("GET", `rooms?${query({ latest })}`);

/** @type {(request: Views.NewRoom) => Promise<Views.RoomHeading>} */
export const addRoom = (request) => ask("POST", "rooms", request);

/** @type {(id: string, order: Views.RoomOrder) => Promise<null>} */
export const commandRoom = (id, order) => ask("POST", `rooms/${id}`, order);

/** @type {(id: string) => Promise<null>} */
export const deleteRoom = (id) => ask("DELETE", `rooms/${id}`);

/** @type {(id: string) => Promise<Views.Invitation>} */
export const getInvitation = (id) => ask("GET", `rooms/${id}/invitation`);

/** @type {(id: string) => Promise<Views.ClassResults>} */
export const getResults = (id) => ask("GET", `rooms/${id}`);

/** @type {(id: string, by: Views.ResultsBy) => Promise<void>} */
export const downloadResults = (id, by) => download(`rooms/${id}/csv/${by}`);

/** @type {(request: Views.JoinRequest) => Promise<Views.Joined>} */
export const joinRoom = (request) => ask("POST", "seats", request);

/** @type {(id: string) => Promise<Views.RoomFacts>} */
export const getSeat = (id) => ask("GET", `seats/${id}`);

/** @type {(code: string) => Promise<Views.Door>} */
export const getDoor = (code) =>
  ask("GET", `doors/${encodeURIComponent(code)}`);

/** @type {(request: Views.JoinRequest) => Promise<Views.ClaimState>} */
export const claimSeat = (request) => ask("POST", "claims", request);

/** @type {() => Promise<Views.RegisterHeading[]>} */
export const getRegisters = () => ask("GET", "registers");

/** @type {(request: Views.NewRegister) => Promise<Views.RegisterHeading>} */
export const addRegister = (request) => ask("POST", "registers", request);

/** @type {(id: string) => Promise<Views.TermView>} */
export const getTerm = (id) => ask("GET", `registers/${id}`);

/** @type {(id: string, command: Views.RegisterCommand) => Promise<Views.TermView>} */
export const changeRegister = (id, command) =>
  ask("POST", `registers/${id}`, command);

/** @type {(id: string) => Promise<null>} */
export const deleteRegister = (id) => ask("DELETE", `registers/${id}`);

/** @type {(id: string) => Promise<void>} */
export const downloadTerm = (id) => download(`registers/${id}/csv`);

/** @type {(id: string, request: Views.NewRevision) => Promise<Views.ListReceipt>} */
export const addRevision = (id, request) =>
  ask("POST", `registers/${id}/revision`, request);
